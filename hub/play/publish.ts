// After each change: the views of everyone whom it concerns. Nothing else leaves the hub.

import type { Refused } from "../../shared/words/refused.ts";
import type { CupStatus } from "../api/cups.ts";
import type { HubView } from "../api/hub.ts";
import { cupOf, labelOf } from "../api/person.ts";
import type { Live } from "../http/live.ts";
import type { Evenings } from "./evening/evenings.ts";
import { JudgedDifferently } from "./evening/resume.ts";
import type { PlayEvents } from "./events.ts";
import type { Lobby } from "./lobby/lobby.ts";
import type { TableEvent } from "./table/action.ts";
import { personOf } from "./table/state.ts";
import type { Table } from "./table/table.ts";

interface Publishing {
  readonly events: PlayEvents;
  readonly evenings: Evenings;
  readonly lobby: Lobby;
  readonly live: Live;
  readonly cups: { statuses(): CupStatus[]; refresh(ids: Iterable<string>): void; announce(event: object): void };
  /** Where other devices find the hub. */
  address(): string;
  invitation(): string;
}

function faultView(fault: Refused): HubView["fault"] {
  const code = fault.code === "damaged" ? "damaged" : "unwritable";
  return { code, texts: fault.texts, closable: fault instanceof JudgedDifferently };
}

function hubView({ evenings, lobby, cups, address, invitation }: Publishing): HubView {
  const { current, fault } = evenings;
  // An ordinary evening is shown once its table stands.
  const laid = current && (current.view.kind !== "club" || current.tables.length > 0);
  return {
    address: address(),
    invitation: invitation(),
    lobby: lobby.view,
    evening: laid ? current.view : null,
    lastEvening: evenings.closedIds().at(-1) ?? null,
    cups: cups.statuses(),
    fault: fault ? faultView(fault) : null,
  };
}

/** What the pub's lights may know: the event's name on the wire, and whom it is about. */
function publicEvent(event: TableEvent): [type: string, player: string] | undefined {
  if (event.type === "honecker") return [event.hattrick ? "kappenhattrick" : "honecker", event.player];
  if (event.type === "schockOut") return ["schock-out", event.player];
  if (event.type === "half" || event.type === "game") return [`${event.type}-lost`, event.loser];
  return undefined;
}

function announce(cups: Publishing["cups"], table: Table, events: readonly TableEvent[]): void {
  if (events.length === 0 || events[0]?.type === "undone") return;
  for (const [type, name] of events.map(publicEvent).filter((event) => event !== undefined)) {
    const player = labelOf(table.state.position.rules, personOf(table.state, name) ?? { name, title: null });
    // A hattrick is a Honecker too.
    for (const each of type === "kappenhattrick" ? ["honecker", type] : [type]) {
      cups.announce({ version: 1, type: each, table: table.place, player });
    }
  }
}

const RESEATING: readonly TableEvent["type"][] = ["person", "left", "undone", "finished"];

/** It must be the first to listen, so that no feature comes between a move and the cups. */
export function publishPlay(publishing: Publishing): void {
  const { events, evenings, live, cups } = publishing;
  live.channel("hub", () => ({ view: () => hubView(publishing) }));
  live.channel("table", ({ place }) => ({
    key: String(place),
    view: () => evenings.current?.tableAt(place)?.view ?? null,
  }));

  const tellAllCups = () => cups.refresh(cups.statuses().map(({ id }) => id));
  events.on("table", (table, happened) => {
    cups.refresh(table.state.people.map(cupOf).filter((cup) => cup !== undefined));
    if (table.isNew || happened.some(({ type }) => RESEATING.includes(type))) tellAllCups();
    announce(cups, table, happened);
  });
  events.on("evening", tellAllCups);
}
