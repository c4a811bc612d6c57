import { signal } from "@preact/signals-core";
import { cleanName } from "../../../shared/rules/name.ts";
import type { Knock, PhoneView } from "../../api/hub.ts";
import { LIMITS } from "../../api/limits.ts";
import { traitsOf } from "../../api/person.ts";
import { refuse } from "../../api/problems.ts";
import type { Live } from "../../http/live.ts";
import type { PlayEvents } from "../events.ts";
import type { Seating } from "../seating.ts";
import { PhoneSeats } from "./seats.ts";

export function phoneRoutes(seating: Seating, events: PlayEvents, live: Live): void {
  const { router, evenings, lobby } = seating;
  const seats = new PhoneSeats(seating);
  /** The phones that wait to be let in, longest first. A restart forgets them, and they can ask again. */
  const knocks = signal<readonly Knock[]>([]);

  function setKnock(phone: string, knock?: Knock): void {
    knocks.value = [...knocks.value.filter((other) => other.phone !== phone), ...(knock ? [knock] : [])].slice(
      -LIMITS.phonesAsking,
    );
  }

  live.channel("knocks", () => ({ view: () => knocks.value }));
  events.on("evening", () => {
    for (const { phone } of knocks.value) setKnock(phone);
  });

  live.channel("phone", (_query, { phone }) => ({
    key: phone ?? "",
    view(): PhoneView {
      const seat = seats.of(phone);
      const people = seat ? [] : seats.everyone().map(({ person }) => person);
      const taken = people
        .filter((person) => person.phone !== null || traitsOf(person).automatic)
        .map(({ name }) => name);
      const free = people.filter(({ name }) => !taken.includes(name));
      const standing = evenings.current?.tables.find((table) => table === seat?.table);
      const asked = knocks.value.find((knock) => knock.phone === phone)?.name ?? null;
      return { name: seat?.person.name ?? null, place: standing?.place ?? null, free, taken, asked };
    },
  }));

  router.post("/api/phone", ({ name, play }, caller) => {
    const phone = caller.phone ?? "";
    const grant = seats.plan(phone, name, play);
    const mustAsk = grant && evenings.current && lobby.view.phonesAsk;
    if (!mustAsk) grant?.();
    setKnock(phone, mustAsk ? { phone, name: cleanName(name), play } : undefined);
    if (mustAsk) throw refuse("askHost");
    return { name: seats.of(phone)?.person.name };
  });

  router.post("/api/phone/give-back", ({ name }, caller) => {
    const phone = caller.phone ?? "";
    setKnock(phone);
    if (name !== undefined && seats.of(phone)?.person.name === name) seats.giveBack(phone);
  });

  router.post("/api/phone/door", ({ ask }) => lobby.setPhonesAsk(ask));

  router.post("/api/phone/admit", ({ phone, admit }) => {
    const knock = knocks.value.find((one) => one.phone === phone);
    try {
      if (knock && admit) seats.plan(phone, knock.name, knock.play)?.();
    } finally {
      setKnock(phone);
    }
  });
}
