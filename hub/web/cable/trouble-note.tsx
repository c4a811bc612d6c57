import { say } from "../kit/language.ts";
import { trouble } from "./bench.ts";

const show = (box: HTMLElement | null) => box?.scrollIntoView({ block: "nearest" });

export function TroubleNote() {
  if (!trouble.value) return null;
  return (
    <p class="card error trouble" role="alert" ref={show}>
      {say(trouble.value)}
    </p>
  );
}
