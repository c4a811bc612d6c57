import { signal } from "@preact/signals-core";
import { cleanName, nameKey } from "../../../shared/rules/name.ts";
import type { Knock, PhoneView } from "../../api/hub.ts";
import { LIMITS } from "../../api/limits.ts";
import { isHuman } from "../../api/person.ts";
import { refuse } from "../../api/problems.ts";
import type { Caller } from "../../http/access.ts";
import type { Devices } from "../../http/devices.ts";
import type { Live } from "../../http/live.ts";
import type { PlayEvents } from "../events.ts";
import type { Seating } from "../seating.ts";
import { PhoneSeats } from "./seats.ts";

/** A browser can make up any number of phones, so a share is its device's. */
export const holderOf = (caller: Caller, devices: Devices) => devices.get(caller.device)?.id ?? caller.phone ?? "";

export function phoneRoutes(seating: Seating, events: PlayEvents, live: Live, devices: Devices) {
  const { router, evenings } = seating;
  const seats = new PhoneSeats(seating);
  /** The phones that ask for a name which is held, longest first. A restart forgets them, and they can ask again. */
  const knocks = signal<readonly Knock[]>([]);
  /** By holder: the names that it has taken or asked for since the evening began or ended. */
  const shares = new Map<string, Set<string>>();

  function setKnock(phone: string, knock?: Knock): void {
    knocks.value = [...knocks.value.filter((other) => other.phone !== phone), ...(knock ? [knock] : [])].slice(
      -LIMITS.phonesAsking,
    );
  }

  function useUpShare(holder: string, phone: string, name: string): void {
    const share = new Set(shares.get(holder)).add(`${phone} ${nameKey(name)}`);
    if (share.size > LIMITS.namesPerPhone) throw refuse("tooManyNames");
    shares.set(holder, share);
  }

  live.channel("knocks", () => ({ view: () => knocks.value }));
  events.on("evening", () => {
    knocks.value = [];
    shares.clear();
    if (!evenings.current) seats.forgetClaims();
  });

  live.channel("phone", (_query, { phone }) => ({
    key: phone ?? "",
    view(): PhoneView {
      const seat = seats.of(phone);
      const people = seat ? [] : seats.everyone().map(({ person }) => person);
      const held = people.filter((person) => person.phone !== null).map(({ name }) => name);
      const taken = people.filter((person) => person.phone !== null || !isHuman(person)).map(({ name }) => name);
      const free = people.filter(({ name }) => !taken.includes(name));
      const standing = evenings.current?.tables.find((table) => table === seat?.table);
      const asked = knocks.value.find((knock) => knock.phone === phone)?.name ?? null;
      return { name: seat?.person.name ?? null, place: standing?.place ?? null, free, taken, held, asked };
    },
  }));

  router.post("/api/phone", ({ name: typed, play }, caller) => {
    const [phone, name] = [caller.phone ?? "", cleanName(typed)];
    const { grant, heldBy } = seats.plan(phone, name, play);
    const isHost = caller.isHost();
    if (!isHost) useUpShare(holderOf(caller, devices), phone, name);
    devices.notePhone(caller.device, phone);
    const mustAsk = heldBy && !isHost;
    if (!mustAsk) grant();
    setKnock(phone, mustAsk ? { phone, name, play } : undefined);
    if (mustAsk) throw refuse(heldBy === "phone" ? "nameClaimed" : "askHost");
    return { name: seats.of(phone)?.person.name };
  });

  router.post("/api/phone/give-back", ({ name }, caller) => {
    const phone = caller.phone ?? "";
    setKnock(phone);
    if (name !== undefined && seats.of(phone)?.person.name === name) seats.giveBack(phone);
  });

  router.post("/api/phone/admit", ({ phone, admit }) => {
    const knock = knocks.value.find((one) => one.phone === phone);
    try {
      if (knock && admit) seats.plan(phone, knock.name, knock.play).grant();
    } finally {
      setKnock(phone);
    }
  });

  return {
    seats,
    takeBack(phone: string): void {
      setKnock(phone);
      seats.takeBack(phone);
    },
  };
}

export type Phones = ReturnType<typeof phoneRoutes>;
