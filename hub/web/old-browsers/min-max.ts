// `min()`, `max()` and `clamp()` of lengths. scripts/old-browsers/declarations.ts has put variables in their place.

interface Choice {
  readonly number: string;
  readonly selector: string;
  readonly pseudo: string | undefined;
  readonly kind: string;
  readonly count: number;
  readonly property: string;
}

/** One choice can rest on another, and that on a third. */
const MOST_PASSES = 4;
const PSEUDO_ELEMENT = /::?(before|after)\b/g;

function choicesIn(rules: CSSRuleList): Choice[] {
  return Array.from(rules).flatMap((rule) => {
    if (!(rule instanceof CSSStyleRule)) return rule instanceof CSSGroupingRule ? choicesIn(rule.cssRules) : [];
    const selector = rule.selectorText.replace(PSEUDO_ELEMENT, "");
    const pseudo = rule.selectorText.match(PSEUDO_ELEMENT)?.[0];
    return Array.from(rule.cssText.matchAll(/--choice-(\d+): *(\w+) (\d+) ([\w-]+)/g), (found) => {
      const [, number = "", kind = "", count, property = ""] = found;
      return { number, selector, pseudo, kind, count: Number(count), property };
    });
  });
}

const fontSizeOf = (element: Element) => Number.parseFloat(getComputedStyle(element).fontSize);

function wholeFor(element: HTMLElement, property: string): number {
  const parent = element.parentElement ?? element;
  if (property === "font-size") return fontSizeOf(parent);
  const box = /^(grid-template|padding)/.test(property) ? element : parent;
  const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(box);
  return /height|top|bottom|rows/.test(property)
    ? box.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom)
    : box.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
}

const ruler = document.createElement("meta");

function pixelsOf(length: string, element: HTMLElement, property: string): number {
  const em = () => fontSizeOf((property === "font-size" && element.parentElement) || element);
  ruler.style.marginLeft = "0";
  ruler.style.marginLeft = length.replace(/([\d.]+)(em|%)/g, (_, amount: string, unit: string) => {
    return `${Number(amount) * (unit === "em" ? em() : wholeFor(element, property) / 100)}px`;
  });
  return Number.parseFloat(getComputedStyle(ruler).marginLeft);
}

/** Whether it has changed anything. */
function choose(element: HTMLElement, { number, pseudo, kind, count, property }: Choice): boolean {
  const style = getComputedStyle(element, pseudo);
  if (!style.getPropertyValue(`--choice-${number}`)) return false;
  const names = Array.from({ length: count }, (_, at) => `--choice-${number}-${at}`);
  const lengths = names.map((name) => style.getPropertyValue(name));
  const sizes = lengths.map((length) => pixelsOf(length, element, property));
  const [least = 0, wish = 0, most = 0] = sizes;
  const size = kind === "clamp" ? Math.max(least, Math.min(wish, most)) : Math[kind as "min" | "max"](...sizes);
  const chosen = lengths[sizes.indexOf(size)]?.trim() ?? "";
  if (element.style.getPropertyValue(`--chosen-${number}`).trim() === chosen) return false;
  element.style.setProperty(`--chosen-${number}`, chosen);
  return true;
}

let choices: Choice[] = [];

export function makeChoices(): void {
  if (choices.length === 0) choices = Array.from(document.styleSheets).flatMap((sheet) => choicesIn(sheet.cssRules));
  if (!ruler.isConnected) document.head.append(ruler);
  for (let pass = 0, changed = true; changed && pass < MOST_PASSES; pass++) {
    changed = false;
    for (const choice of choices) {
      for (const element of document.querySelectorAll<HTMLElement>(choice.selector))
        changed = choose(element, choice) || changed;
    }
  }
}
