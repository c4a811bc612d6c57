import { LIMITS } from "../api/limits.ts";
import type { Person } from "../api/person.ts";
import { traitsOf } from "../api/person.ts";
import { refuse } from "../api/problems.ts";
import type { Fine } from "../api/table.ts";
import { keypadMayRedo, keypadMayUndo } from "../domain/keypad.ts";
import type { Access, Caller } from "../http/access.ts";
import { allow } from "../http/access.ts";
import { deviceFor } from "./lobby/devices.ts";
import { holderOf } from "./phones/routes.ts";
import type { Seating } from "./seating.ts";
import { checkStaysPersonOrBot, seatNewcomer, titleFor } from "./seating.ts";
import { alreadyReported } from "./table/ceremonies.ts";
import { peopleHere, personOf, playsLeather } from "./table/state.ts";
import type { Table } from "./table/table.ts";

/** The player at this table whom the calling phone speaks for. */
function phoneOwner(table: Table, { phone }: Caller): Person | undefined {
  return phone === null ? undefined : peopleHere(table.state).find((person) => person.phone === phone);
}

/** Any phone can pick the name of someone with a cup, so it decides their game only if they play by that phone. */
function playsByPhone(table: Table, caller: Caller, player: string): boolean {
  const owner = phoneOwner(table, caller);
  return owner?.name === player && traitsOf(owner).onPhone;
}

/** `reportable` finds a fine of the club's own that a witness may report. */
export function tableRoutes(seating: Seating, access: Access, reportable: (id?: number) => Fine["own"]): void {
  const { router, evenings } = seating;

  function tableAt(place: number): Table {
    const table = evenings.require().tableAt(place);
    if (!table) throw refuse("noTable");
    return table;
  }

  router.get("/api/tables/:place/keypad", ({ place }) => ({ token: access.secret.keypadToken(place) }));

  router.get("/api/tables/:place/link", ({ place }, caller) => allow(caller, caller.keypad === place));

  router.post("/api/tables/:place/move", (move, caller) => {
    const table = tableAt(move.place);
    const person = table.view.people.find(({ name }) => name === move.player);
    const { onPhone, typed } = traitsOf(person);
    // Someone who has changed from a leather cup may have left dice under it. A phone types no others.
    const liftsLeather = move.move === "lift" && person?.needsFaces === true;
    const ownPhone =
      phoneOwner(table, caller)?.name === move.player &&
      (onPhone || move.move === "back") &&
      (move.faces === undefined || liftsLeather);
    allow(caller, ownPhone || (caller.keypad === table.place && (typed || liftsLeather)));
    const inPerson = ownPhone || (move.move === "throw" && move.faces !== undefined);
    return table.move({ ...move, inPerson }) === "stale" ? { stale: true } : {};
  });

  router.post("/api/tables/:place/join", (wanted) => ({ name: seatNewcomer(seating, wanted, tableAt(wanted.place)) }));

  router.post("/api/tables/:place/leave", ({ place, player }, caller) => {
    const table = tableAt(place);
    allow(caller, playsByPhone(table, caller, player));
    table.act({ type: "leave", player });
  });

  router.post("/api/tables/:place/seat", ({ place, player, device, title, ...change }, caller) => {
    const table = tableAt(place);
    const onlyAbsence = !device && title === undefined && !("phone" in change);
    const own = change.standIn ? playsByPhone(table, caller, player) : phoneOwner(table, caller)?.name === player;
    allow(caller, onlyAbsence && own);
    if (!personOf(table.state, player)) throw refuse("unknownPlayer");
    if (device) checkStaysPersonOrBot(table, player, device);
    const more = {
      ...(title === undefined ? undefined : { title: titleFor(seating, player, title, table) }),
      ...(device && { device: deviceFor(seating, player, device, table) }),
    };
    table.act({ type: "seat", player, change: { ...change, ...more } });
  });

  router.post("/api/tables/:place/undo", ({ place, target }, caller) => {
    const table = tableAt(place);
    allow(caller, caller.keypad === place && keypadMayUndo(table.view));
    table.act({ type: "undo", target });
  });

  router.post("/api/tables/:place/redo", ({ place, target }, caller) => {
    const table = tableAt(place);
    allow(caller, caller.keypad === place && keypadMayRedo(table.view));
    table.act({ type: "redo", target });
  });

  router.post("/api/tables/:place/retype", ({ place, target, faces }) =>
    tableAt(place).act({ type: "retype", target, faces }),
  );

  router.post("/api/tables/:place/wig", ({ place, ceremony }, caller) => {
    const table = tableAt(place);
    const { position, wig } = table.state;
    const owner = phoneOwner(table, caller);
    if (owner && !caller.isHost()) {
      if (owner.name !== position.widow) throw refuse("widowOnly");
      if (ceremony === null && wig?.on && wig.ceremony === "song") throw refuse("songLasts");
    }
    allow(caller, owner !== undefined);
    table.act({ type: "wig", ceremony });
  });

  router.post("/api/tables/:place/fine", ({ place, seen, player, offence, own: id }, caller) => {
    const table = tableAt(place);
    const reporter = phoneOwner(table, caller)?.name ?? null;
    allow(caller, reporter !== null);
    const own = offence === "own" ? reportable(id) : undefined;
    if (offence === "own" && !own) throw refuse("noOffence");
    const by = reporter === null ? undefined : holderOf(caller, access.devices);
    const report = { player, offence, ...(own && { own }), reporter, ...(by && { by }), at: Date.now() };
    const reported = alreadyReported(table.state, report, seen);
    if (reported) return reported;
    const share = table.state.fines.filter((fine) => by && fine.by === by && fine.ruling !== "pardoned");
    if (share.length >= LIMITS.finesPerPhone) throw refuse("ownFinesUsedUp");
    table.act({ type: "fine", ...report });
    return table.state.fines.at(-1);
  });

  router.post("/api/tables/:place/pardon", ({ place, fine, restore }) =>
    tableAt(place).act({ type: restore ? "restore" : "pardon", fine }),
  );

  router.post("/api/tables/:place/concede", ({ place, player, seen }, caller) => {
    const table = tableAt(place);
    const isLeather = playsLeather(table.state) || traitsOf(personOf(table.state, player)).typed;
    allow(caller, caller.keypad === place && isLeather);
    if (seen && (seen.table !== table.id || seen.lost !== table.state.lostHalves.length)) throw refuse("undoOvertaken");
    table.act({ type: "concede", player });
  });

  router.post("/api/tables/:place/leather", ({ place, on }) => {
    const table = tableAt(place);
    // A tournament's tables have their equipment for that.
    if (table.state.position.format.kind !== "games") throw refuse("noTable");
    if (on !== table.state.leather) table.act({ type: "leather", on });
  });

  router.post("/api/tables/:place/call", ({ place, player, what, seen }, caller) => {
    const table = tableAt(place);
    allow(caller, caller.keypad === place);
    if (!playsLeather(table.state)) throw refuse("refereedTable");
    if (seen !== undefined && seen !== table.view.entry) throw refuse("undoOvertaken");
    table.act({ type: "call", player, what });
  });

  router.post("/api/tables/:place/odds", ({ place, on }) => tableAt(place).act({ type: "odds", on }));
}
