/** Measures the routed copper itself, so that the router's word is not the only one. */
import { copperOf, forbidden, outlineOf, platedOf, type Routed } from "../circuit/copper.ts";
import { type Part, type PlacedPad, padsOf, SIDES, type Side } from "../circuit/part.ts";
import { disc, type Outline, overlap } from "../geometry.ts";
import { distance, type Point } from "../layout.ts";

/** In millimetres. Cheap fabricators promise 0.15 mm (6 mil) tracks and gaps, and 0.3 mm drills. */
const LIMITS = { track: 0.25, gap: 0.19, drill: 0.4, ring: 0.2, drillGap: 0.45 };
const ROUNDING = 1e-3;

const where = ([x, y]: Point) => `(${x.toFixed(1)}, ${y.toFixed(1)})`;
export const corner = (outline: Outline) => where(outline.bounds().min);
const padName = (pad: PlacedPad) => `${pad.part.ref}.${pad.name}`;

/** Compares the netlist with what is really joined. `conductorAt` names the piece of copper under a pad. */
export function compareNets(parts: Part[], conductorAt: (pad: PlacedPad) => unknown): string[] {
  const faults: string[] = [];
  const firstOnConductor = new Map<unknown, PlacedPad>();
  const firstOnNet = new Map<string, PlacedPad>();
  for (const pad of parts.flatMap(padsOf)) {
    const conductor = conductorAt(pad);
    if (conductor === undefined) {
      faults.push(`${padName(pad)} has no copper.`);
      continue;
    }
    const neighbour = firstOnConductor.get(conductor);
    if (!neighbour) firstOnConductor.set(conductor, pad);
    else if (!pad.net || neighbour.net !== pad.net) faults.push(`${padName(pad)} is shorted to ${padName(neighbour)}.`);
    if (!pad.net) continue;
    const mate = firstOnNet.get(pad.net);
    if (!mate) firstOnNet.set(pad.net, pad);
    else if (conductorAt(mate) !== conductor) faults.push(`${padName(pad)} is cut off from ${padName(mate)}.`);
  }
  return faults;
}

function checkConductors(parts: Part[], routed: Routed): string[] {
  const islands = SIDES.flatMap((side) =>
    copperOf(parts, routed, side)
      .decompose()
      .map((outline) => ({ side, outline, conductor: {}, halo: outline.offset(LIMITS.gap / 2, "Round", 2, 24) })),
  );
  const islandAt = (side: Side, at: Point) => {
    const probe = disc(at, 0.1);
    return islands.find((island) => island.side === side && overlap(island.outline, probe));
  };
  for (const { at } of platedOf(parts, routed)) {
    const [kept, merged] = SIDES.map((side) => islandAt(side, at)?.conductor);
    for (const island of islands) if (kept && island.conductor === merged) island.conductor = kept;
  }
  const narrowGaps = islands.flatMap((a, index) =>
    islands
      .slice(index + 1)
      .filter((b) => a.side === b.side && a.conductor !== b.conductor && overlap(a.halo, b.halo))
      .map((b) => `A gap on the ${a.side} at ${corner(a.halo.intersect(b.halo))} is under ${LIMITS.gap} mm.`),
  );
  return [...compareNets(parts, (pad) => islandAt(pad.part.side, pad.at)?.conductor), ...narrowGaps];
}

function checkSizes(parts: Part[], routed: Routed): string[] {
  const holes = platedOf(parts, routed);
  const pads = outlineOf(parts.flatMap(padsOf).filter(({ drill }) => !drill));
  return [
    ...routed.tracks
      .filter(({ width }) => width < LIMITS.track - ROUNDING)
      .map(({ from, width }) => `The track at ${where(from)} is only ${width} mm wide.`),
    ...holes
      .filter(({ drill, diameter }) => drill < LIMITS.drill || (diameter - drill) / 2 < LIMITS.ring - ROUNDING)
      .map(({ at }) => `The hole at ${where(at)} or its ring is too small.`),
    ...holes
      .filter((a) => holes.some((b) => a !== b && distance(a.at, b.at) - (a.drill + b.drill) / 2 < LIMITS.drillGap))
      .map(({ at }) => `The hole at ${where(at)} is too near another.`),
    ...holes
      .filter(({ at, drill }) => overlap(disc(at, drill), pads))
      .map(({ at }) => `The hole at ${where(at)} would drain the solder from a pad.`),
  ];
}

const checkMargins = (parts: Part[], routed: Routed): string[] =>
  SIDES.flatMap((side) =>
    copperOf(parts, routed, side)
      .intersect(forbidden())
      .decompose()
      .filter((stray) => !stray.isEmpty())
      .map((stray) => `Copper on the ${side} at ${corner(stray)} is at the edge or under a screw.`),
  );

export const checkCopper = (parts: Part[], routed: Routed): string[] => [
  ...routed.unrouted.map((net) => `The router found no way for ${net}.`),
  ...checkConductors(parts, routed),
  ...checkSizes(parts, routed),
  ...checkMargins(parts, routed),
];
