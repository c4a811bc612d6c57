import type { CupStatus } from "../api/cups.ts";
import type { WhoIs } from "../api/members.ts";
import { withOwners } from "../domain/owners.ts";
import { ifPossible } from "../files/safe-write.ts";
import { Changes } from "../runtime/changes.ts";
import type { CupLink } from "./link.ts";
import type { PairedCup, Registry } from "./registry.ts";

/** Play waits for the disk, so sightings are stored seldom. A hub that loses its power forgets no more than this. */
const STORE_MS = 5 * 60_000;

/** The cups as the club knows them: under their owners' names of today, and as they were last seen. */
export class ClubCups {
  readonly #unstored = new Map<string, PairedCup["seen"]>();
  readonly #timer = setInterval(() => this.#store(), STORE_MS).unref();
  readonly #changes = new Changes();
  #online = new Set<string>();

  constructor(
    private readonly registry: Registry,
    private readonly link: Pick<CupLink, "statuses">,
    private readonly whoIs: () => WhoIs,
    private readonly now: () => number,
  ) {}

  statuses(): CupStatus[] {
    this.#changes.watch();
    const paired = new Map(this.registry.list().map((cup) => [cup.id, cup]));
    return this.link.statuses().map((status) => {
      const cup = paired.get(status.id) as PairedCup;
      const owner = this.#ownerOf(cup);
      const last = this.#unstored.get(cup.id) ?? cup.seen;
      if (!last) return { ...status, owner };
      const { taken, ...seen } = last;
      const settings = status.online ? status.settings : taken === this.#settingsOf(cup) ? "current" : "pending";
      return { ...status, owner, seen, settings };
    });
  }

  /** Notes each real cup that is there, or was until now. */
  look(): void {
    this.#changes.note();
    const paired = new Map(this.registry.list().map((cup) => [cup.id, cup]));
    const heard = this.link.statuses().filter((cup) => !cup.virtual && (cup.firmware !== "" || cup.protocol !== "ok"));
    for (const { id, online, batteryMv, firmware, protocol, restarts, settings } of heard) {
      if (!online && !this.#online.has(id)) continue;
      const taken = settings === "current" ? this.#settingsOf(paired.get(id) as PairedCup) : "";
      this.#unstored.set(id, { at: this.now(), batteryMv, firmware, protocol, restarts, taken });
    }
    this.#online = new Set(heard.filter(({ online }) => online).map(({ id }) => id));
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#store();
  }

  /** A damaged roster must not hide the cups. */
  #ownerOf({ owner }: PairedCup): string | null {
    const [today = owner] = (owner && ifPossible(() => withOwners([owner], this.whoIs()))) ?? [];
    return today?.name ?? null;
  }

  #settingsOf({ feel, brightness }: PairedCup): string {
    return [this.registry.wifis().changes, feel, brightness].join();
  }

  /** What a full disk refuses is tried again. */
  #store(): void {
    ifPossible(() => {
      this.look();
      if (this.#unstored.size > 0) this.registry.storeSightings(this.#unstored);
      this.#unstored.clear();
    });
  }
}
