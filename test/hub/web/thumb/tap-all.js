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

  function tap(clientX, clientY) {
    const target = document.elementFromPoint(clientX, clientY);
    const control = target.closest(CONTROLS);
    const reached = control && (control.dataset.repeats === "true" ? "a key" : nameOf(control));
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
    return reached;
  }

  for (let control = untried(); control || topDialog(); control = untried()) {
    if (!control) {
      topDialog().close();
      await pause(50);
      continue;
    }
    const name = nameOf(control);
    tried.add(name);
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    // Begun before the first tap, it ends before the shield does, however busy the machine is.
    const between = pause(120);
    const first = tap(x + width / 2, y + height / 2);
    await between;
    const second = tap(x + width / 2 + 5, y + height / 2 + 5);
    document.querySelector(".tap-shield")?.remove();
    while (requests.length > 0) await Promise.allSettled(requests.splice(0)).then(() => pause(60));
    await report({ name, first, second, complaint: document.querySelector(".notice.bad")?.textContent });
  }
}
