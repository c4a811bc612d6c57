/** What to buy beside the boards, and what one cup and a club's eight cost someone who has none of it in a drawer. */
import { type Article, COMPONENTS, EUROS_PER_DOLLAR, LOOSE_ARTICLES } from "../circuit/catalogue.ts";
import type { Part, Side } from "../circuit/part.ts";
import { DENSITY, PRINT_NAMES, type Prints, RECIPES } from "../shell/prints.ts";
import { fitted } from "./assembly.ts";
import { bold, sum, type Table } from "./table.ts";

/** JLCPCB's Standard assembly, in dollars. The Economic one does not take the sensor. */
const FEES = {
  top: { setUp: 25.56, tools: 8.21, eachJoint: 0.0016, eachBoard: 1.6 },
  // Parts with legs on a second side need two fixtures and a hand at the iron. The top has a stencil and an X-ray.
  bottom: { setUp: 25.56, tools: 2 * 8.21 + 3.5, eachJoint: 0.0173, eachBoard: 0 },
  eachReel: 1.53,
  fiveBoards: 8,
  shipping: 22,
};
const FEWEST_ASSEMBLED = 2;
const IMPORT_VAT = 0.19;
/** The rest is in euros. The shopping list comes from three shops. */
const POSTAGE = 15;
const SPOOLS = { PETG: { grams: 1000, euros: 20 }, TPU: { grams: 500, euros: 20 } };
const PRINT_SERVICE = { eachPrint: 3, eachCubicCm: { PETG: 0.25, TPU: 0.5 }, postage: 6 };
const CUPS = [1, 8];

const PURCHASES: [Article, number][] = [[COMPONENTS.controller, 1], [COMPONENTS.motor, 1], ...LOOSE_ARTICLES];

export const shoppingList = (): Table => [
  ["Count", "Part", "Maker and number", "Sold in packs of", "EUR a pack, estimated"],
  ...PURCHASES.map(([{ description, maker, partNumber, euros, pack = 1 }, count]) => [
    `${count}`,
    description,
    `${maker} ${partNumber}`.trim(),
    `${pack}`,
    (pack * euros).toFixed(2),
  ]),
];

function assembly(parts: Part[], side: Side, boards: number): number {
  const { setUp, tools, eachJoint, eachBoard } = FEES[side];
  const own = fitted(parts).filter((one) => one.side === side);
  const reels = new Set(own.map(({ article }) => article)).size;
  const fees =
    setUp + tools + reels * FEES.eachReel + boards * (eachBoard + eachJoint * sum(own.map(({ joints }) => joints)));
  return fees * EUROS_PER_DOLLAR + boards * sum(own.map(({ article }) => article.euros));
}

/** Of the prints as if they were solid, which leaves some for a failed one. */
const volumes = (prints: Prints) =>
  PRINT_NAMES.map((name) => ({ ...RECIPES[name], cubicCm: prints[name].volume() / 1000 }));

function spools(prints: Prints, cups: number): number {
  const all = volumes(prints);
  const kinds = new Map(all.map((print) => [print.material + print.colour, print]));
  return sum(
    [...kinds.values()].map(({ material, colour }) => {
      const cubicCm = sum(
        all.flatMap((print) => (print.material === material && print.colour === colour ? print.cubicCm : [])),
      );
      return Math.ceil((cups * cubicCm * DENSITY[material]) / SPOOLS[material].grams) * SPOOLS[material].euros;
    }),
  );
}

const printService = (prints: Prints, cups: number) =>
  PRINT_SERVICE.postage +
  cups *
    sum(
      volumes(prints).map(({ material, cubicCm, isOptional }) =>
        isOptional ? 0 : PRINT_SERVICE.eachPrint + cubicCm * PRINT_SERVICE.eachCubicCm[material],
      ),
    );

/** In whole euros, so that the table adds up. */
export function costs(parts: Part[], prints: Prints, cups: number) {
  const boards = Math.max(FEWEST_ASSEMBLED, cups);
  const imported = (euros: number) => Math.round(euros * (1 + IMPORT_VAT));
  const packs = PURCHASES.map(([{ euros, pack = 1 }, count]) => Math.ceil((cups * count) / pack) * pack * euros);
  const bought = {
    boards: imported((Math.ceil(boards / 5) * FEES.fiveBoards + FEES.shipping) * EUROS_PER_DOLLAR),
    top: imported(assembly(parts, "top", boards)),
    bottom: imported(assembly(parts, "bottom", boards)),
    shopping: Math.round(sum(packs) + POSTAGE),
  };
  const shell = { spools: spools(prints, cups), service: Math.round(printService(prints, cups)) };
  const rest = sum(Object.values(bought));
  return { ...bought, ...shell, withSpools: rest + shell.spools, withService: rest + shell.service };
}

export function costTable(parts: Part[], prints: Prints): Table {
  const columns = CUPS.map((cups) => costs(parts, prints, cups));
  const row = (key: keyof ReturnType<typeof costs>, what: string) => [
    what,
    ...columns.map((column) => `${column[key]}`),
  ];
  return [
    ["", "One cup, €", "Eight cups, €"],
    row("boards", "Bare boards in fives, and their shipping"),
    row("top", "The top's parts, fitted to two boards at least"),
    row("bottom", "Sockets and switch, fitted to the bottom"),
    row("shopping", "The shopping list in whole packs, with postage"),
    row("spools", "Whole spools: two of PETG and two of TPU"),
    row("withSpools", "Sum, with your own printer").map(bold),
    row("service", "In place of the spools: a print service, without the chamber"),
    row("withService", "Sum, with a print service").map(bold),
  ];
}
