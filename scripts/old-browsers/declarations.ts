import { type AtRule, type Declaration, list, type Root } from "postcss";
import parseValue, { type Node } from "postcss-value-parser";

/** Every page runs from left to right. */
const SIDES: Record<string, readonly string[]> = { inline: ["left", "right"], block: ["top", "bottom"] };

/** The nearest that an old browser has. */
const STAND_INS: Record<string, readonly [string, string]> = {
  "overflow:clip": ["overflow", "hidden"],
  "overflow-x:clip": ["overflow-x", "hidden"],
  "overflow-y:clip": ["overflow-y", "hidden"],
  "overflow-wrap:anywhere": ["word-break", "break-word"],
};

function longhandsOf({ prop, value }: Declaration): (readonly [string, string])[] | undefined {
  const standIn = STAND_INS[`${prop}:${value}`];
  if (standIn) return [standIn];
  if (/^(align-\w+|justify-content)$/.test(prop) && ["start", "end"].includes(value)) return [[prop, `flex-${value}`]];
  const [first = "", second = first, third = first, fourth = second] = list.space(value);
  if (prop === "inset") return Object.entries({ top: first, right: second, bottom: third, left: fourth });
  const [, kind, axis = "", end] = /^(inset|margin|padding|border)-(inline|block)(?:-(start|end))?$/.exec(prop) ?? [];
  const sides = SIDES[axis]?.map((side) => (kind === "inset" ? side : `${kind}-${side}`));
  if (end) return sides && [[sides[Number(end === "end")] ?? "", value]];
  return sides?.map((side, at) => [side, kind === "border" ? value : at === 0 ? first : second]);
}

function argumentsOf(nodes: readonly Node[]): string[] {
  return list.comma(parseValue.stringify([...nodes]));
}

/**
 * Chromium before 79 has no `min()`, `max()` or `clamp()`. Each becomes a variable with its arguments beside it, and
 * hub/web/old-browsers/min-max.ts sets the variable to the argument that wins.
 */
function leaveChoicesToScript(declaration: Declaration, nextNumber: () => number): void {
  const value = parseValue(declaration.value);
  const innerFirst = true;
  value.walk((node) => {
    if (node.type !== "function" || !["min", "max", "clamp"].includes(node.value)) return;
    const number = nextNumber();
    const choice = `--choice-${number}`;
    const choices = argumentsOf(node.nodes);
    declaration.cloneBefore({ prop: choice, value: `${node.value} ${choices.length} ${declaration.prop}` });
    for (const [at, one] of choices.entries())
      declaration.cloneBefore({ prop: `${choice}-${at}`, value: `calc(${one})` });
    const usual = node.value === "clamp" ? 1 : 0;
    Object.assign(node, { type: "word", value: `var(--chosen-${number},var(${choice}-${usual}))` });
  }, innerFirst);
  declaration.value = value.toString();
}

export function lowerDeclarations(sheet: Root): void {
  sheet.walkDecls((declaration) => {
    const longhands = longhandsOf(declaration);
    if (longhands) declaration.replaceWith(longhands.map(([prop, value]) => declaration.clone({ prop, value })));
  });
  let choices = 0;
  sheet.walkRules((rule) => {
    // The script cannot reach into an animation.
    if ((rule.parent as AtRule).name === "keyframes") return;
    rule.walkDecls((declaration) => leaveChoicesToScript(declaration, () => ++choices));
  });
}
