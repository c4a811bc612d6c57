import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Button, VirtualCupView } from "../../api/virtual-cups.ts";
import { press, type Release } from "./touches.ts";

interface CupButtonProps {
  cup: VirtualCupView;
  button: Button;
  class: string;
  "aria-label"?: string;
  "aria-pressed"?: boolean;
  children?: ComponentChildren;
}

/** One of the cup's buttons. A pointer or a key presses it short or long. */
export function CupButton({ cup, button, ...rest }: CupButtonProps) {
  const letGo = useRef<Release | null>(null);

  function down({ timeStamp }: Event): void {
    letGo.current ??= press(cup, button, timeStamp);
  }

  function up({ timeStamp }: Event): void {
    letGo.current?.(timeStamp);
    letGo.current = null;
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (event.type === "keyup") up(event);
    else if (!event.repeat) down(event);
  }

  return (
    <button
      type="button"
      {...rest}
      onPointerDown={(event) => {
        event.stopPropagation();
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        down(event);
      }}
      onPointerUp={up}
      onLostPointerCapture={up}
      // The focus stays away, so that Space goes on throwing.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={onKey}
      onKeyUp={onKey}
      onBlur={up}
      // A screen reader sends a bare click.
      onClick={(event) => {
        if (event.detail > 0) return;
        down(event);
        up(event);
      }}
    />
  );
}
