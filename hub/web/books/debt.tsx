import { euros } from "../kit/figures.ts";
import { withQuery } from "../kit/hub/address.ts";
import { words } from "./words.ts";

export const statementOf = (name: string) => withQuery("/statement", { name });

/** What someone owes, in one line. */
export function debtText(cents: number, rounds: number): string {
  return [cents > 0 && euros(cents), rounds > 0 && words.value.rounds(rounds)].filter(Boolean).join(" + ");
}

export function Debt({ cents, rounds }: { cents: number; rounds: number }) {
  const t = words.value;
  return (
    <span class={cents > 0 || rounds > 0 ? "sum owing" : "sum"}>
      {cents < 0 && <small>{t.credit}</small>}
      {euros(Math.abs(cents))}
      {rounds > 0 && <small>+ {t.rounds(rounds)}</small>}
      {rounds < 0 && <small>{t.roundsAhead(-rounds)}</small>}
    </span>
  );
}
