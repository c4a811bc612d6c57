import * as v from "valibot";
import { nameKey } from "../../shared/rules/name.ts";
import { bodyOf } from "../http/request.ts";
import type { Hub } from "../hub.ts";
import { refuse } from "../problems.ts";
import { parseName } from "../refused.ts";
import type { SeatChange } from "../table/action.ts";
import { newPerson, type Person } from "../table/person.ts";
import { peopleHere } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import type { PhoneView } from "../view.ts";
import { joiningName } from "./table.ts";

interface Found {
  readonly person: Person;
  /** None in the lobby. */
  readonly table?: Table;
}

/** Everyone at the open evening's tables, the newest table first; or everyone in the lobby. */
function everyone({ evenings, lobby }: Hub): Found[] {
  if (!evenings.current) return lobby.view.people.map((person) => ({ person }));
  const tables = evenings.current.tables.reverse();
  return tables.flatMap((table) => peopleHere(table.state).map((person) => ({ person, table })));
}

function claim(hub: Hub, { person, table }: Found, phone: string, play: boolean): void {
  if (person.phone !== null && person.phone !== phone) throw refuse("nameClaimed");
  if (person.device.kind === "bot") throw refuse("notYourSeat");
  // Once the evening has begun, only the host takes a cup out of a player's hand.
  const change: SeatChange = play && !table ? { phone, device: { kind: "phone" } } : { phone };
  if (table) table.act({ type: "seat", player: person.name, change });
  else hub.lobby.change(person.name, change);
}

function arrive(hub: Hub, name: string, phone: string): void {
  const table = hub.evenings.current?.tableAt(1);
  const player = table ? joiningName(table, name) : name;
  const title = table?.state.people.find((person) => person.name === player)?.title ?? hub.club.titleOf(player);
  const person = { ...newPerson(player, { kind: "phone" }, title), phone };
  if (table) table.act({ type: "join", player, person });
  else hub.lobby.add(person);
}

/** A phone makes up its own token and keeps it. Its seat is whichever holds that token's hash. */
export function phoneRoutes(hub: Hub): void {
  const seatOfPhone = (phone: string | null) => everyone(hub).find(({ person }) => phone && person.phone === phone);

  hub.live.channel("phone", (_query, { phone }) => ({
    key: phone ?? "",
    view(): PhoneView {
      const seat = seatOfPhone(phone);
      const people = seat ? [] : everyone(hub).map(({ person }) => person);
      const taken = people
        .filter((person) => person.phone !== null || person.device.kind === "bot")
        .map(({ name }) => name);
      const free = people.filter(
        ({ name }, at) => !taken.includes(name) && people.findIndex((other) => other.name === name) === at,
      );
      return { name: seat?.person.name ?? null, place: seat?.table?.place ?? null, free, taken };
    },
  }));

  hub.http.post("/api/phone", async (c) => {
    const body = await bodyOf(c, v.object({ name: v.string(), play: v.optional(v.boolean(), true) }));
    const { phone } = c.var.caller;
    if (phone === null) throw refuse("noPhone");
    const name = parseName(body.name);
    const found = everyone(hub).find(({ person }) => nameKey(person.name) === nameKey(name));
    const seat = seatOfPhone(phone);
    if (seat && seat.person.name !== found?.person.name) throw refuse("phoneSeated");
    if (found) claim(hub, found, phone, body.play);
    else arrive(hub, name, phone);
    return c.json({ name: seatOfPhone(phone)?.person.name });
  });
}
