/**
 * Runs in a page. It double-taps every control that it can reach, in dialogs too, and tells `report` what each pair of
 * taps came to. A tap goes to whatever the browser finds at that spot.
 */
export async function tapAll({ withMenuLinks }) {
  const CONTROLS = "button, a, summary, label.check, label.file-button";
  /** What closes a dialog or ends the page's reason to be there comes last. The test reads English. */
  const LATER = [/^(Close|No)$/, /^(Yes|Close the|Start the|With leather|Draw and begin|Leave|That's not me)/];
  const tried = new Set(["Deutsch"]);
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  const requests = [];
  const { fetch } = window;
  window.fetch = (...request) => {
    requests.push(fetch(...request));
    return requests.at(-1);
  };
  window.print = () => {};
  addEventListener("click", (event) => event.target.closest("a, label.file-button") && event.preventDefault(), true);

  /** Controls that differ only in a name or a number are one. */
  const nameOf = (control) =>
    (control.getAttribute("aria-label") ?? control.textContent).trim().replace(/Anna|Bernd|Cleo|Dora|\d+/g, "…");
  const lateness = (control) => LATER.findIndex((pattern) => pattern.test(nameOf(control)));
  const topDialog = () => [...document.querySelectorAll("dialog[open]")].pop();
  const untried = () =>
    [...(topDialog() ?? document).querySelectorAll(CONTROLS)]
      .filter((control) => control.checkVisibility() && !control.disabled && !tried.has(nameOf(control)))
      .filter((control) => withMenuLinks || !control.closest("nav.door"))
      .sort((a, b) => lateness(a) - lateness(b))[0];

  /** As on a page that has stalled: the shield is gone, and only the tap's own time says that it is a second one. */
  function tap(clientX, clientY, timeStamp) {
    document.querySelector(".tap-shield")?.remove();
    const target = document.elementFromPoint(clientX, clientY);
    const control = target.closest(CONTROLS);
    const name = control && (control.dataset.repeats === "true" ? "a key" : nameOf(control));
    let reached = null;
    const note = () => (reached = name);
    document.addEventListener("click", note, true);
    const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
    target.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: timeStamp }));
    document.removeEventListener("click", note, true);
    return reached;
  }

  for (let control = untried(); control || topDialog(); control = untried()) {
    if (!control) {
      topDialog().close();
      await drawn();
      continue;
    }
    const name = nameOf(control);
    tried.add(name);
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    // By their times, the pairs are a second apart, which the test need not wait for.
    const at = performance.now() + 1000 * tried.size;
    const first = tap(x + width / 2, y + height / 2, at);
    await drawn();
    // What a command changes comes with the next view, which is under the finger by the second tap.
    if (requests.length > 0) await pause(100);
    const second = tap(x + width / 2 + 5, y + height / 2 + 5, at + 120);
    while (requests.length > 0) await Promise.allSettled(requests.splice(0)).then(() => pause(60));
    await report({ name, first, second, complaint: document.querySelector(".notice.bad")?.textContent });
  }
}
