import { messageOf } from "../../../shared/words/errors.ts";
import type { CupStatus } from "../../api/cups.ts";
import type { Parts } from "../../parts.ts";
import { makeYearbook } from "./yearbook.ts";

/** The club's figures over the years, its league, each evening's newspaper, and the yearbook. */
export function startChronicle(
  parts: Parts,
  cupWithId: (id: string) => Pick<CupStatus, "name" | "colour"> | undefined,
): void {
  const { books, evenings, events, router, log } = parts;
  function paired(id: string | null) {
    const cup = id === null ? undefined : cupWithId(id);
    return cup ? { name: cup.name, colour: cup.colour } : null;
  }
  router.get("/api/chronicle", async (span) => {
    const view = await books.ask("chronicle", span);
    return { ...view, cups: view.cups.map((faces) => ({ ...faces, paired: paired(faces.cup) })) };
  });
  router.get("/api/chronicle/choices", (span) => books.ask("choices", span));
  router.get("/api/chronicle/league", (asked) => books.ask("league", asked));
  router.get("/api/chronicle/newspaper/:id", (asked) => books.ask("newspaper", asked));
  router.get("/api/chronicle/spans", () => books.ask("spans"));
  router.post("/api/yearbook", (asked) => makeYearbook(parts, asked, false));
  router.post("/api/yearbook/with-accounts", (asked) => makeYearbook(parts, asked, true));
  router.post("/api/club/league", (league) =>
    books.club.change({ league: { ...books.club.content.league, ...league } }),
  );

  // An evening is counted as it closes, so that the next chronicle finds it in the cache.
  events.on("evening", () => {
    const evening = evenings.current ? undefined : evenings.closedIds().at(-1);
    if (evening) books.ask("summary", evening).catch((error) => log.warn(messageOf(error)));
  });
}
