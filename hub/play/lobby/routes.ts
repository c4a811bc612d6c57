import { parseHouseRules } from "../../../shared/rules/house-rules.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { parseName } from "../../domain/names.ts";
import type { PlayEvents } from "../events.ts";
import type { Seating } from "../seating.ts";
import { seatNewcomer, titleFor } from "../seating.ts";
import { peopleHere } from "../table/state.ts";
import { deviceFor } from "./devices.ts";
import { openEvening } from "./open-evening.ts";

export function lobbyRoutes(seating: Seating, events: PlayEvents, billsPosted: () => Promise<void>): void {
  const { router, lobby, evenings, members } = seating;

  router.post("/api/lobby/add", (wanted) => ({ name: seatNewcomer(seating, wanted) }));

  router.post("/api/lobby/change", ({ player, seat, name: typed = player, title, device, ...change }) => {
    const old = lobby.person(player);
    const others = lobby.view.people.filter((person) => person !== old);
    const now = {
      name: typed === player ? player : parseName(typed, others, members()),
      title: title === undefined ? old.title : titleFor(seating, player, title),
      device: device ? deviceFor(seating, player, device) : old.device,
    };
    lobby.change(player, { ...change, ...now }, seat);
  });

  router.post("/api/lobby/remove", ({ player }) => lobby.remove(player));

  router.post("/api/lobby/rules", (houseRules) => {
    const parsed = parseHouseRules(houseRules);
    if (!parsed.ok) {
      const de = `Diese Hausregeln gehen nicht (${parsed.keys.join(", ")}): ${parsed.message}`;
      throw new Refused({ de, en: parsed.message }, "badRules");
    }
    lobby.setRules(parsed.rules);
  });

  router.post("/api/lobby/pace", (change) => {
    lobby.setPace(change);
    events.tell("pace");
  });

  router.post("/api/evening/open", ({ leather }) => {
    const table = openEvening(seating);
    if (leather) table.act({ type: "leather", on: true });
    return { id: evenings.require().header.id };
  });

  router.post("/api/evening/close", async () => {
    const id = evenings.close();
    await billsPosted();
    return { id };
  });
  // The club finds its table laid next week as it stood tonight.
  events.on("closing", ({ header }) => {
    const table = header.kind === "club" ? evenings.current?.tableAt(1) : undefined;
    if (!table) return;
    const people = peopleHere(table.state).map(({ shown, ...person }) => ({ ...person, name: shown ?? person.name }));
    lobby.setPeople(people.map((person) => ({ ...person, away: false, standIn: false })));
  });

  router.post("/api/evening/set-aside", () => ({ path: evenings.setAside() }));
}
