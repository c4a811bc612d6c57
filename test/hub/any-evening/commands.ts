// Everything that people can ask of a hub. Each picks what it is aimed at from the hub as it stands.

import { thrownCount } from "../../../shared/rules/keep.ts";
import { post, tabOf } from "../../support/hub.ts";
import { KEYPAD, PHONE } from "../../support/table.ts";

const NAMES = ["Anna", "Bert", "Cleo", "Dora", "Emil", "Jörg"];
const DEVICES = [PHONE, PHONE, KEYPAD, { kind: "bot", level: "simple" }];

export type Pick = <Choice>(choices: readonly Choice[]) => Choice;

const atTable = (name: string, bodyFor) => (hub, pick: Pick) => {
  const table = pick(hub.evenings.current?.tables ?? []);
  return table && [`/api/tables/${table.place}/${name}`, bodyFor(table.view, pick)];
};

const someone = ({ people }, pick: Pick) => ({ player: pick(people).name });

function move({ people }, pick: Pick) {
  const {
    name: player,
    permit,
    moves,
    device,
    needsFaces,
    mayTakeBack,
  } = pick(people.filter((one) => one.permit)) ?? people[0];
  const kinds = [
    ...(moves.keeps.length > 0 ? ["throw", "throw", "keep"] : []),
    ...(moves.slam ? ["throw"] : []),
    ...(moves.lift ? ["lift", "lift"] : []),
    ...(moves.stand ? ["stand", "stand", "stand", "stand"] : []),
    ...(mayTakeBack ? ["back"] : []),
  ];
  const kind = pick(kinds) ?? "throw";
  const keep = kind === "lift" ? people.find(({ name }) => name === player).keep : (pick(moves.keeps) ?? "---");
  const typed = kind === "lift" ? needsFaces : kind === "throw" && device.kind === "keypad";
  const faces = Array.from({ length: thrownCount(keep) }, () => pick([1, 1, 2, 2, 4, 6]));
  const noise = pick([..."0123456789abcdef"]).repeat(16);
  return {
    player,
    permit,
    move: kind,
    keep,
    noise,
    faces: !typed ? undefined : kind === "lift" ? faces : pick([faces, faces, null]),
  };
}

function retype({ people }, pick: Pick) {
  const { target = 0, faces = [] } = pick(people.filter(({ typed }) => typed))?.typed ?? {};
  return { target, faces: faces.map(() => pick([1, 2, 4, 6])) };
}

function correct(hub, pick: Pick) {
  const { id, lostHalves, people } = pick(hub.evenings.current?.allTables ?? [])?.view ?? {};
  const half = pick([...(lostHalves?.keys() ?? [])]);
  return (
    half !== undefined && [
      "/api/tournament/correct",
      { table: id, half, from: lostHalves[half], to: pick(people).name },
    ]
  );
}

async function pay(hub, pick: Pick) {
  const tab = await tabOf(hub, pick([undefined, undefined, pick(hub.evenings.closedIds())]));
  const row = pick(tab?.rows ?? []);
  return row && ["/api/club/paid", { evening: tab.evening, name: row.name, paid: pick([true, true, false]) }];
}

const inTournament = (command) => (hub, pick: Pick) =>
  hub.evenings.current?.view.kind === "tournament" && command(hub, pick);
const inLobby = (command) => (hub, pick: Pick) => !hub.evenings.current && command(hub, pick);

/** By name: its weight, and its path and body, or nothing where it has no aim just now. */
export const COMMANDS = {
  move: [60, atTable("move", move)],
  undo: [7, atTable("undo", ({ undo }) => ({ target: undo?.target ?? 0 }))],
  redo: [5, atTable("redo", ({ redo }) => ({ target: redo?.target ?? 0 }))],
  retype: [4, atTable("retype", retype)],
  leather: [2, atTable("leather", (_, pick) => ({ on: pick([true, false, false]) }))],
  call: [4, atTable("call", (view, pick) => ({ ...someone(view, pick), what: pick(["honecker", "schockOut"]) }))],
  concede: [8, atTable("concede", someone)],
  join: [4, atTable("join", (_, pick) => ({ name: pick(NAMES), device: pick(DEVICES) }))],
  leave: [3, atTable("leave", someone)],
  seat: [
    2,
    atTable("seat", (view, pick) => ({
      ...someone(view, pick),
      ...pick([{ away: true }, { away: false }, { device: pick(DEVICES) }]),
    })),
  ],
  fine: [3, atTable("fine", (view, pick) => ({ ...someone(view, pick), offence: pick(["title", "talking"]) }))],
  pardon: [
    2,
    atTable("pardon", ({ fines }, pick) => ({ fine: pick(fines)?.id ?? 0, restore: pick([false, false, true]) })),
  ],
  wig: [3, atTable("wig", (_, pick) => ({ ceremony: pick(["silence", "song", null]) }))],
  pay: [4, pay],
  prices: [1, (_, pick) => ["/api/club/prices", { game: pick([100, 250]), half: pick([0, 30]) }]],
  member: [1, (_, pick) => ["/api/club/member", { name: pick(NAMES), title: pick([null, "Kassenwart"]) }]],
  close: [2, () => ["/api/evening/close"]],
  add: [10, inLobby((_, pick) => ["/api/lobby/add", { name: pick(NAMES), device: pick(DEVICES) }])],
  rules: [
    3,
    inLobby((_, pick) => [
      "/api/lobby/rules",
      {
        extends: pick(["dementia", "jule"]),
        chips: 3,
        lustwurf: pick(["free", "fine"]),
        ties: pick(["order", "rethrow"]),
        gameStarter: pick(["usual", "lastLoser"]),
      },
    ]),
  ],
  open: [10, inLobby((_, pick) => ["/api/evening/open", { leather: pick([false, false, false, true]) }])],
  start: [6, inLobby(() => ["/api/tournament/start"])],
  equip: [
    1,
    (_, pick) => ["/api/tournament/equip", { place: pick([1, 2]), kind: pick(["leather", "phones", "keypad"]) }],
  ],
  draw: [8, inTournament(() => ["/api/tournament/draw"])],
  withdraw: [1, inTournament((_, pick) => ["/api/tournament/withdraw", { player: pick(NAMES) }])],
  enter: [2, inTournament((_, pick) => ["/api/tournament/enter", { name: pick(NAMES) }])],
  rename: [
    1,
    inTournament((_, pick) => ["/api/tournament/rename", { player: pick(NAMES), name: pick(["Uli", "Vera"]) }]),
  ],
  stages: [1, inTournament((_, pick) => ["/api/tournament/stages", { stages: pick([1, 2, 3]) }])],
  correct: [4, inTournament(correct)],
};

export async function layTable(hub): Promise<void> {
  for (const name of NAMES.slice(0, 3)) await post(hub, "/api/lobby/add", { name, device: PHONE });
  await post(hub, "/api/lobby/rules", { chips: 3, widow: "firstRound" });
  await post(hub, "/api/tournament/add", { names: NAMES.slice(0, 5) });
  await post(hub, "/api/tournament/settings", { stages: 2, strikesEach: 1, tables: 2, rules: "lobby" });
}
