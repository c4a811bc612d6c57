/**
 * Routes by negotiation (McMurchie and Ebeling's PathFinder): nets may share a place at first, and each round makes
 * sharing dearer, until the net with the cheaper detour gives way.
 */
import { CrossSection, overlap, stroke } from "../geometry.ts";
import { copperOf, forbidden, type Routed, type Track } from "./copper.ts";
import { GAP, obstacles, opposite, PLACES, pointOf, sideOf, TRACK, VIA } from "./grid.ts";
import { connect, placesOf, viasOn } from "./maze.ts";
import { GROUND, type Part, type PlacedPad, padsOf, SIDES, SUPPLY } from "./part.ts";

const ROUNDS = 150;
const POWER_NETS = [SUPPLY, GROUND, "motorLow"];
/** Wider ones would draw the heat from one end of a small part, which then stands up in the oven. */
const POWER_WIDTHS = [0.6, 0.45];

/** The router meets a fine part at the ends of its stubs, and keeps out of the square that they span. */
function landings(part: Part): PlacedPad[] {
  const pads = padsOf(part);
  const [first] = pads;
  if (!first?.escape) return pads;
  const side = 2 * (Math.abs(first.escape[0] - part.at[0]) - TRACK - GAP);
  return [
    { ...first, at: part.at, size: [side, side], net: null },
    ...pads.flatMap((pad): PlacedPad[] =>
      pad.net && pad.escape ? [{ ...pad, at: pad.escape, size: [TRACK, TRACK] }] : [],
    ),
  ];
}

const stubs = (parts: Part[]): Track[] =>
  parts
    .flatMap(padsOf)
    .flatMap(({ net, at, escape: to, part }) =>
      net && to ? [{ net, side: part.side, from: at, to, width: TRACK }] : [],
    );

function negotiate(parts: Part[]) {
  const pads = parts.flatMap(landings);
  const walls = obstacles(pads);
  const nets = [...new Set(pads.flatMap(({ net }) => net ?? []))].map((name) => ({
    name,
    pads: pads.filter(({ net }) => net === name),
    paths: undefined as number[][] | undefined,
    places: new Set<number>(),
  }));
  const users = new Float64Array(PLACES);
  const quarrels = new Float64Array(PLACES);
  const isShared = (place: number) => (users[place] ?? 0) > 1;
  const crowded = () => nets.filter(({ places }) => [...places].some(isShared));

  function lay(net: (typeof nets)[number], price: number) {
    for (const place of net.places) users[place] = (users[place] ?? 0) - 1;
    net.paths = connect(net.pads, walls, (place) => (users[place] ?? 0) * price + (quarrels[place] ?? 0));
    net.places = placesOf(net.paths ?? []);
    for (const place of net.places) users[place] = (users[place] ?? 0) + 1;
  }

  for (const net of nets) lay(net, 0);
  for (let round = 0; round < ROUNDS && crowded().length; round++) {
    for (let place = 0; place < PLACES; place++) if (isShared(place)) quarrels[place] = (quarrels[place] ?? 0) + 0.6;
    // Now and then every net moves, since one that shares nothing may still be what hems another in.
    for (const net of round % 8 ? crowded() : nets) lay(net, Math.min(60, 0.5 * 1.15 ** round));
  }
  // Takes out the detours round quarrels that are over.
  quarrels.fill(0);
  if (!crowded().length) {
    for (const net of [...nets, ...nets]) lay(net, 1e6);
  }
  const unrouted = [...nets.filter(({ paths }) => !paths), ...crowded()].map(({ name }) => name);
  return { nets, unrouted };
}

/** One track for each straight run. */
function straightened(net: string, path: number[]): Track[] {
  const corners = path.filter(
    (node, index) => node - (path[index - 1] ?? Number.NaN) !== (path[index + 1] ?? Number.NaN) - node,
  );
  return corners.flatMap((node, index) => {
    const next = corners[index + 1];
    if (next === undefined || next === opposite(node)) return [];
    return [{ net, side: sideOf(node), from: pointOf(node), to: pointOf(next), width: TRACK }];
  });
}

/** Makes each run of a power net as wide as its neighbours allow. */
function widen(parts: Part[], routed: Routed) {
  for (const net of POWER_NETS) {
    for (const side of SIDES) {
      const others = CrossSection.union([copperOf(parts, routed, side, (owner) => owner !== net), forbidden(side)]);
      for (const track of routed.tracks.filter((candidate) => candidate.net === net && candidate.side === side)) {
        track.width =
          POWER_WIDTHS.find((width) => !overlap(stroke(track.from, track.to, width + 2 * GAP), others)) ?? TRACK;
      }
    }
  }
}

/** A failed route still returns a board. It names the nets, and KiCad's check refuses it too. */
export function route(parts: Part[]): Routed {
  const { nets, unrouted } = negotiate(parts);
  const routed: Routed = {
    unrouted,
    tracks: nets.flatMap(({ name, paths = [] }) => paths.flatMap((path) => straightened(name, path))),
    vias: nets.flatMap(({ name, paths = [] }) =>
      paths.flatMap(viasOn).map((node) => ({ net: name, at: pointOf(node), ...VIA })),
    ),
  };
  routed.tracks.push(...stubs(parts));
  widen(parts, routed);
  return routed;
}
