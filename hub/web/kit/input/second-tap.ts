// A double tap is one tap, on every page. Whether a tap is the second goes by the times at which the two happened,
// since a busy page may hear of them a second apart, with something new under the finger by then.

/** Double taps come 120 to 250 ms apart. Nobody reads a new label and decides on it in less than this. */
export const SECOND_TAP_MS = 350;
/** A tap further from the first goes through at once. It is the shield's radius. */
const NEAR_PX = 28;

const CONTROLS = "button, .button, a, summary, label.check, [type=checkbox], [data-control]";
const PRESS_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click"] as const;
const LAST_TAP = "knobel.tap";

/** It lies unseen where the finger was, so that what appears there does not even look pressed. */
const shield = document.createElement("div");
shield.className = "tap-shield";
let timer: number | undefined;
let tap = { x: 0, y: 0, at: 0 };
/** The press that is going on began as a second tap. It stays one for as long as the finger rests. */
let pressIsSecond = false;
/** A click on a label is followed by one on its control, which is the same tap. */
let labelled: Element | null | undefined;

/** The modal dialog that everything else lies behind, if one is open. */
export function topDialog(): Element | undefined {
  return [...document.querySelectorAll("dialog[open]")].pop();
}

function keepOnTop(): void {
  const top = topDialog() ?? document.body;
  if (shield.parentNode !== top) top.appendChild(shield);
}

const dialogs = new MutationObserver(keepOnTop);

/** By the wall clock, which the next page shares. */
const timeOf = ({ timeStamp }: Event) => Date.now() - performance.now() + timeStamp;
const isSoonAfter = (at: number, now: number) => Math.abs(now - at) < SECOND_TAP_MS;

function raise(at: typeof tap): void {
  tap = at;
  shield.style.left = `${tap.x}px`;
  shield.style.top = `${tap.y}px`;
  keepOnTop();
  dialogs.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  clearTimeout(timer);
  timer = setTimeout(() => {
    dialogs.disconnect();
    shield.remove();
  }, SECOND_TAP_MS);
}

/** A control that is meant to be tapped in quick succession, such as a keypad's die, has `data-repeats`. */
function guards({ target }: Event): boolean {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control !== null && control.getAttribute("data-repeats") !== "true";
}

function isSecond(event: MouseEvent): boolean {
  const isNear = Math.hypot(event.clientX - tap.x, event.clientY - tap.y) <= NEAR_PX;
  return event.target === shield || (isNear && isSoonAfter(tap.at, timeOf(event)));
}

function onPress(event: MouseEvent): void {
  const { type, target } = event;
  const isClick = type === "click";
  const isOfLabel = isClick && target === labelled;
  if (isClick) labelled = null;
  // A key or a screen reader clicks without a place.
  if (isOfLabel || (isClick && event.detail === 0)) return;
  if (type === "pointerdown") pressIsSecond = isSecond(event);
  if (pressIsSecond || (isClick && isSecond(event))) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (isClick) pressIsSecond = false;
  } else if (isClick && guards(event)) {
    const control = (target as Element).closest("label")?.control;
    labelled = control === target ? null : control;
    raise({ x: event.clientX, y: event.clientY, at: timeOf(event) });
  }
}

let enteredAt = 0;

/** Enter is a remote's OK, and bounces like a finger. */
function onKeyDown(event: KeyboardEvent): void {
  const presses = event.key === "Enter" && guards(event);
  if (presses && (event.repeat || isSoonAfter(enteredAt, timeOf(event)))) {
    event.preventDefault();
    event.stopPropagation();
  } else enteredAt = presses ? timeOf(event) : 0;
}

for (const type of PRESS_EVENTS) addEventListener(type, onPress, true);
addEventListener("keydown", onKeyDown, true);

// A link's second tap lands on the next page. Where storage is forbidden, that one goes through.
try {
  const before: typeof tap | null = JSON.parse(sessionStorage.getItem(LAST_TAP) ?? "null");
  if (before && isSoonAfter(before.at, Date.now())) raise(before);
  addEventListener("pagehide", () => sessionStorage.setItem(LAST_TAP, JSON.stringify(tap)));
} catch {}
