import { Die } from "../kit/pieces/die.tsx";

interface DiceProps {
  /** Without them it is a Schock-Out, as an ornament. */
  dice?: readonly number[];
  held?(at: number): boolean;
  class?: string;
}

/** A throw's dice, side by side. */
export function DiceRow({ dice, held, class: look = "" }: DiceProps) {
  return (
    <span class={`dice-row ${look}`} aria-hidden={dice ? undefined : true}>
      {(dice ?? [1, 1, 1]).map((face, at) => (
        <Die key={at} face={face} state={held?.(at) ? "held" : "open"} />
      ))}
    </span>
  );
}
