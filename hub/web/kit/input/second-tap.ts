// A double tap is one tap, on every page. For a moment after a tap, an unseen shield lies where the finger was, so
// that whatever appears there does not take the second. A tap anywhere else goes through at once.

/** Double taps come 120 to 250 ms apart. Nobody reads a new label and decides on it in less than this. */
export const SECOND_TAP_MS = 350;

const CONTROLS = "button, .button, a, summary, label.check, [type=checkbox], [data-control]";
/** The shield outlasts a finger that rests on it, since a touch clicks what is under it when it lifts. */
const AFTER_LIFT_MS = 80;
const LAST_TAP = "knobel.tap";

const shield = document.createElement("div");
shield.className = "tap-shield";
let tap = { x: 0, y: 0, until: 0 };
let timer: number | undefined;

/** The modal dialog that everything else lies behind, if one is open. */
export function topDialog(): Element | undefined {
  return [...document.querySelectorAll("dialog[open]")].pop();
}

function keepOnTop(): void {
  const top = topDialog() ?? document.body;
  if (shield.parentNode !== top) top.appendChild(shield);
}

const dialogs = new MutationObserver(keepOnTop);

function lowerAfter(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    dialogs.disconnect();
    shield.remove();
  }, ms);
}

function raise(at: typeof tap): void {
  tap = at;
  shield.style.left = `${tap.x}px`;
  shield.style.top = `${tap.y}px`;
  keepOnTop();
  dialogs.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  lowerAfter(tap.until - Date.now());
}

/** A control that is meant to be tapped in quick succession, such as a keypad's die, has `data-repeats`. */
function guards({ target }: Event): boolean {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control !== null && control.getAttribute("data-repeats") !== "true";
}

function onClick(event: MouseEvent): void {
  if (event.target === shield) event.stopPropagation();
  else if (event.detail > 0 && guards(event))
    raise({ x: event.clientX, y: event.clientY, until: Date.now() + SECOND_TAP_MS });
}

let enteredAt = 0;

/** Enter is a remote's OK, and bounces like a finger. */
function onKeyDown(event: KeyboardEvent): void {
  const isSecond = event.repeat || Date.now() - enteredAt < SECOND_TAP_MS;
  const presses = event.key === "Enter" && guards(event);
  if (presses && isSecond) {
    event.preventDefault();
    event.stopPropagation();
  } else enteredAt = presses ? Date.now() : 0;
}

shield.addEventListener("pointerdown", () => clearTimeout(timer));
for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
  shield.addEventListener(type, () => lowerAfter(Math.max(AFTER_LIFT_MS, tap.until - Date.now())));
}
// The focus stays where it is, and no text is selected.
shield.addEventListener("mousedown", (event) => event.preventDefault());
addEventListener("click", onClick, true);
addEventListener("keydown", onKeyDown, true);

// A link's second tap lands on the next page. Where storage is forbidden, that one goes through.
try {
  const before: typeof tap | null = JSON.parse(sessionStorage.getItem(LAST_TAP) ?? "null");
  if (before && before.until > Date.now()) raise(before);
  addEventListener("pagehide", () => sessionStorage.setItem(LAST_TAP, JSON.stringify(tap)));
} catch {}
