import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Texts } from "../../../../shared/words/language.ts";
import { hubLost } from "../hub/live.ts";
import { say } from "../language.ts";
import { words } from "../words.ts";

const SHOWN_MS = 7000;
const UNDO_MS = 15_000;

interface Notice {
  readonly texts: Texts | string;
  readonly tone: "bad" | "good";
  undo?(): unknown;
}

const latest = signal<Notice | null>(null);
let timer: number | undefined;

function show(notice: Notice): void {
  latest.value = notice;
  clearTimeout(timer);
  timer = setTimeout(() => (latest.value = null), notice.undo ? UNDO_MS : SHOWN_MS);
}

/** Shows a sentence for a few seconds, in place of the one before. */
export const notify = (texts: Notice["texts"], tone: Notice["tone"] = "bad") => show({ texts, tone });

/** For the next try that has worked. */
export function withdrawRefusal(): void {
  if (latest.peek()?.tone === "bad") latest.value = null;
}

/** For a try that is being sent: what it calls once it has worked. A refusal that came meanwhile is another's, and stays. */
export function withdrawerOfRefusal(): () => void {
  const shown = latest.peek();
  return () => {
    if (latest.peek() === shown) withdrawRefusal();
  };
}

/** Says what was just removed or replaced, with a button that puts it back. */
export const offerUndo = (texts: string, undo: () => unknown) => show({ texts, tone: "good", undo });

function undoLatest(): void {
  const undo = latest.value?.undo;
  latest.value = null;
  undo?.();
}

export function Notices() {
  const box = useRef<HTMLDivElement>(null);
  const notice = latest.value;
  const lost = hubLost.value;
  // Only a popover that opens later lies above a modal dialog. Browsers without popovers have the z-index.
  useEffect(() => {
    if (!box.current?.togglePopover) return;
    box.current.togglePopover(false);
    box.current.togglePopover(true);
  }, [notice, lost]);
  return (
    <div class="notices no-print" popover="manual" role="alert" ref={box}>
      {lost && <p class="notice hub-lost">{words.value.hubLost}</p>}
      {notice && (
        <p class={`notice ${notice.tone}`}>
          {typeof notice.texts === "string" ? notice.texts : say(notice.texts)}
          {notice.undo && (
            <button type="button" onClick={undoLatest}>
              {words.value.undo}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
