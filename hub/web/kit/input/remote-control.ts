// A television's remote has four arrows and OK, and no Tab key.

const DIRECTIONS: Record<string, readonly [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";
/** A control straight ahead is preferred to a nearer one off to the side. */
const SIDEWAYS_COST = 3;

function controls(): HTMLElement[] {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.tabIndex >= 0 && !control.matches(":disabled") && control.getClientRects().length > 0,
  );
}

/** Infinite for a box that does not lie that way. */
function distance(from: DOMRect, to: DOMRect, [x, y]: readonly [number, number]): number {
  const ahead =
    (x * (to.left + to.right - from.left - from.right) + y * (to.top + to.bottom - from.top - from.bottom)) / 2;
  const gapX = Math.max(0, to.left - from.right, from.left - to.right);
  const gapY = Math.max(0, to.top - from.bottom, from.top - to.bottom);
  const [along, aside] = x === 0 ? [gapY, gapX] : [gapX, gapY];
  if (ahead < 1 || (along === 0 && aside > 0)) return Number.POSITIVE_INFINITY;
  return along + SIDEWAYS_COST * aside + ahead / 100;
}

/** Whether a field has its own use for the key. Each leaves one way out. */
function keepsKey(focused: Element, [x, y]: readonly [number, number]): boolean {
  if (focused instanceof HTMLSelectElement) return y !== 0;
  if (!(focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement)) return false;
  if (focused.type === "number") return y !== 0;
  if (focused.selectionStart === null || (y !== 0 && focused instanceof HTMLInputElement)) return false;
  return x + y < 0 ? focused.selectionStart > 0 : focused.selectionStart < focused.value.length;
}

function onKey(event: KeyboardEvent): void {
  const focused = document.activeElement ?? document.body;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.key === "Enter" && focused instanceof HTMLInputElement && ["checkbox", "radio"].includes(focused.type)) {
    event.preventDefault();
    focused.click();
  }
  const direction = DIRECTIONS[event.key];
  if (!direction || keepsKey(focused, direction)) return;
  const all = controls();
  const from = focused.getBoundingClientRect();
  const next = all.includes(focused as HTMLElement)
    ? all
        .map((control) => ({ control, cost: distance(from, control.getBoundingClientRect(), direction) }))
        .filter(({ cost }) => Number.isFinite(cost))
        .sort((a, b) => a.cost - b.cost)[0]?.control
    : all[0];
  // With nowhere to go, the key scrolls.
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** Lets the arrow keys move from one control to the next. */
export function followRemoteControl(): void {
  addEventListener("keydown", onKey);
}
