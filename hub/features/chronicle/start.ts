import { availableParallelism } from "node:os";
import type { Tab } from "../../api/club.ts";
import type { CupStatus } from "../../api/cups.ts";
import { messageOf } from "../../api/failure.ts";
import type { ImportedEvening } from "../../api/import.ts";
import type { League } from "../../api/league.ts";
import type { WhoIs } from "../../api/members.ts";
import { Refused } from "../../api/refused.ts";
import { giveWay } from "../../files/give-way.ts";
import type { Log } from "../../files/log.ts";
import { FeatureWorker } from "../../files/worker.ts";
import type { Router } from "../../http/router.ts";
import type { Evenings } from "../../play/evening/evenings.ts";
import type { PlayEvents } from "../../play/events.ts";
import { chronicleOf } from "./chronicle.ts";
import { leagueOf } from "./league.ts";
import type { Span } from "./sittings.ts";
import { sittingsOf, within } from "./sittings.ts";
import { Skill } from "./skill.ts";
import { Summaries } from "./summaries.ts";
import type { JOBS } from "./worker.ts";

/** Each takes some 20 MB while it counts. */
const MOST_THREADS = 4;

const NOT_CLOSED = {
  de: "Die Zeitung erscheint, wenn der Abend abgeschlossen ist.",
  en: "The newspaper comes out when the evening is closed.",
};

interface Handed {
  readonly data: string;
  readonly evenings: Evenings;
  readonly events: PlayEvents;
  readonly router: Router;
  readonly log: Log;
  /** The date that holds for an evening in place of its journal's, if there is one. */
  correctedDate(evening: string): string | undefined;
  tabOf(evening: string): Tab | null;
  cupWithId(id: string): Pick<CupStatus, "name" | "colour"> | undefined;
  whoIs(): WhoIs;
  /** It holds the ids of the trial evenings. */
  struck(): ReadonlySet<string>;
  league(): League;
  imported(): Promise<readonly ImportedEvening[]>;
}

/** The club's figures over the years, its league, and each evening's newspaper. Returns how to stop. */
export function startChronicle(handed: Handed): () => Promise<void> {
  const { data, evenings, events, router, log, correctedDate, tabOf, cupWithId } = handed;
  const worker = new FeatureWorker<typeof JOBS>("chronicle", Math.min(availableParallelism(), MOST_THREADS));
  const summaries = new Summaries(data, evenings, worker);
  const skill = new Skill(data, evenings, worker);
  const paired = (id: string) => {
    const cup = cupWithId(id);
    return cup ? { name: cup.name, colour: cup.colour } : null;
  };

  async function read({ evening }: Span = {}) {
    if (evening !== undefined) await summaries.read(evening);
    // A first reading of the cash book goes on while the worker starts.
    const reading = [summaries.counted(), handed.imported(), giveWay().then(handed.struck)] as const;
    const [{ chapters, ...rest }, imported, struck] = await Promise.all(reading);
    const sittings = sittingsOf(chapters, { whoIs: handed.whoIs(), struck, imported, correctedDate });
    await giveWay();
    return { sittings, ...rest };
  }

  router.get("/api/chronicle", async (span) => {
    const { sittings, ...rest } = await read(span);
    return { ...rest, ...(await chronicleOf(sittings, span, paired)) };
  });

  router.get("/api/chronicle/choices", async (span) => {
    const { sittings, pending } = await read(span);
    const view = await skill.of(within(sittings, span));
    return { ...view, pending: view.pending + pending };
  });

  router.get("/api/chronicle/league", async (asked) => {
    const { sittings, pending } = await read();
    return { pending, ...leagueOf(sittings, handed.league(), asked) };
  });

  router.get("/api/chronicle/newspaper/:id", async (asked) => {
    const struck = asked.id === "latest" ? handed.struck() : undefined;
    const id = struck ? evenings.closedIds().findLast((one) => !struck.has(one)) : asked.id;
    if (id === undefined || evenings.sourceOf(id).entries !== null) throw new Refused("notClosed", NOT_CLOSED);
    const paper = await evenings.read(id, (source) =>
      worker.run("newspaper", { data, source, tab: tabOf(id), opened: correctedDate(id) }),
    );
    // A label that is no title is a spelling, which the roster may have corrected since.
    const players = paper.players.map((player) =>
      player.bot || player.label !== player.name
        ? player
        : { ...player, label: handed.whoIs()(player.name, Number(id)).name },
    );
    return { ...paper, players };
  });

  // An evening is counted as it closes, so that the next chronicle finds it in the cache.
  events.on("evening", () => {
    const id = evenings.closedIds().at(-1);
    if (id !== undefined && !evenings.current) summaries.read(id).catch((error) => log.warn(messageOf(error)));
  });
  return () => worker.stop();
}
