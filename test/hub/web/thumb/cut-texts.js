/** Runs in a page. The texts that are cut off, stand beyond the screen's edge, or break inside a word. */
export function cutTexts() {
  const found = [];
  const within = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const isShown = (one) => one.checkVisibility({ visibilityProperty: true }) && !one.closest(".unseen, option, svg");

  /** The left and right edge beyond which nothing of it can be seen or scrolled to. */
  function edgesOf(element) {
    for (let box = element; box; box = box.parentElement) {
      const { overflowX } = getComputedStyle(box);
      if (overflowX === "auto" && box !== within) return { left: -Infinity, right: Infinity };
      if (overflowX !== "visible") return box.getBoundingClientRect();
    }
    return { left: 0, right: document.documentElement.clientWidth };
  }

  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: text } = walker;
    if (!isShown(text.parentElement)) continue;
    const edges = edgesOf(text.parentElement);
    const mayBreak = getComputedStyle(text.parentElement).hyphens === "auto" || text.parentElement.closest("code");
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = document.createRange();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const { left, right } = range.getBoundingClientRect();
      const isBroken = range.getClientRects().length > 1 && !mayBreak;
      if (isBroken || left < edges.left - 1 || right > edges.right + 1) found.push(`${word} in ${text.data}`);
    }
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of [...within.querySelectorAll("select, input[placeholder]")].filter(isShown)) {
    const { font, paddingLeft, opacity } = getComputedStyle(field, field.placeholder ? "::placeholder" : null);
    const shown = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
    const arrow = field.placeholder === undefined ? 20 : 0;
    ruler.font = font;
    const room = field.clientWidth - 2 * Number.parseFloat(paddingLeft) - arrow;
    if (opacity !== "0" && ruler.measureText(shown).width > room + 1) found.push(shown);
  }
  return found;
}
