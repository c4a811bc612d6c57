/** KiCad's S-expressions, in the dialect of version 6, which later versions open too. */
import { createHash } from "node:crypto";
import { GROUND, SUPPLY } from "../circuit/part.ts";

export const PROJECT = "knobelbecher";

type Item = string | number | false | undefined;

const atom = (item: string | number) => (typeof item === "number" ? `${Number(item.toFixed(4))}` : item);
const atoms = (items: Item[]) => items.flatMap((item) => (item === false || item === undefined ? [] : [atom(item)]));

export const list = (...items: Item[]) => `(${atoms(items).join(" ")})`;
/** A list with one child a line, so that a change reads well in a diff. */
export const block = (head: Item[], ...children: Item[]) =>
  `(${[atoms(head).join(" "), ...atoms(children)].join("\n").replaceAll("\n", "\n  ")}\n)`;
export const quoted = (text: string) => JSON.stringify(text);

/** The same for the same name, so that the files come out the same, and a footprint finds its symbol. */
export const uuid = (name: string) =>
  createHash("sha256")
    .update(name)
    .digest("hex")
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");

export const effects = (size: number, ...more: Item[]) =>
  list("effects", list("font", list("size", size, size), list("thickness", Math.max(0.15, size / 7))), ...more);

/** KiCad puts the sheet's path before a label's name, and nothing before a rail's. */
export const netName = (net: string) => (net === GROUND || net === SUPPLY ? net : `/${net}`);

export const TITLE = list("title_block", list("title", quoted("Knobelbecher")));
