/** The tables: what to buy, where it goes, and what it draws. */
import { stringify } from "csv-stringify/sync";
import { type Article, LOOSE_ARTICLES } from "./circuit/catalogue.ts";
import type { Part } from "./circuit/part.ts";
import { BUDGET, HOURS, TOTAL_MA } from "./circuit/power.ts";

export type Table = string[][];

const refsOf = (parts: Part[]) =>
  parts.map(({ ref }) => ref).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

function purchases(parts: Part[]): { article: Article; count: number; refs: string[]; footprint: string }[] {
  const soldered = [...new Set(parts.map(({ component }) => component))].map((article) => {
    const refs = refsOf(parts.filter(({ component }) => component === article));
    return { article, count: refs.length, refs, footprint: article.footprint.name };
  });
  return [...soldered, ...LOOSE_ARTICLES.map(([article, count]) => ({ article, count, refs: [], footprint: "" }))];
}

const totalEuros = (parts: Part[]) =>
  purchases(parts).reduce((sum, { article, count }) => sum + count * article.euros, 0);

export const billOfMaterials = (parts: Part[]): Table => [
  ["Designator", "Quantity", "Description", "Footprint", "Manufacturer", "MPN", "Estimated EUR each", "Estimated EUR"],
  ...purchases(parts).map(({ article, count, refs, footprint }) => [
    refs.join(","),
    `${count}`,
    article.description,
    footprint,
    article.maker,
    article.partNumber,
    article.euros.toFixed(2),
    (count * article.euros).toFixed(2),
  ]),
];

export const shoppingList = (parts: Part[]): Table => [
  ["Count", "Part", "Maker and number", "€, estimated"],
  ...purchases(parts).map(({ article: { description, maker, partNumber, euros }, count }) => [
    `${count}`,
    description,
    `${maker} ${partNumber}`.trim(),
    (count * euros).toFixed(2),
  ]),
  ["", "**One cup**, without shipping", "", `**${totalEuros(parts).toFixed(2)}**`],
];

/** Millimetres from the board's centre and degrees anticlockwise, both seen from the top. */
export const placement = (parts: Part[]): Table => [
  ["Designator", "Value", "Footprint", "Mid X", "Mid Y", "Rotation", "Layer"],
  ...parts.map(({ ref, component, at, rotation, side }) => [
    ref,
    component.value,
    component.footprint.name,
    ...at.map((value) => value.toFixed(2)),
    `${rotation}`,
    side,
  ]),
];

export const powerBudget = (): Table => [
  ["Load", "Assumed", "mA"],
  ...BUDGET.map(([load, assumption, milliamps]) => [load, assumption, milliamps.toFixed(1)]),
  ["**Sum**", `**${HOURS.toFixed(1)} hours** of play`, `**${TOTAL_MA.toFixed(1)}**`],
];

/** With a byte order mark, without which Excel garbles "Würth". */
export const toCsv = (table: Table) => stringify(table, { bom: true });

export const toMarkdown = ([head = [], ...rows]: Table) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
