import { dayOf, isPlausible } from "../../api/calendar.ts";
import { refuse } from "../../api/problems.ts";
import { billedTable, payersAt } from "../../books/bill.ts";
import type { Parts } from "../../parts.ts";
import { Membership } from "./membership.ts";
import { Roster } from "./roster.ts";

/** Who belongs to the club. */
export function startMembers(parts: Parts) {
  const { books, evenings, events, router, live, now } = parts;
  const roster = new Roster(books.club, () => {
    const { dues, members } = books.club.content;
    const hasDues = dues.length > 0 || members.some((member) => member.dues);
    // Who is entered before the club's first evening and its first dues has been a member for longer.
    return (hasDues || !evenings.isFirst) && isPlausible(now()) ? dayOf(now()) : null;
  });
  const membership = new Membership(roster, parts);

  router.post("/api/club/member/add", (member) => membership.add(member));
  router.post("/api/club/member", (member) => membership.put(member));
  router.post("/api/club/remove", ({ name }) => roster.retire(name));
  const hasHistory = (name: string) => books.ask("hasHistory", roster.find(name)?.name ?? name);
  router.get("/api/club/history", async ({ name }) => ({ hasHistory: await hasHistory(name) }));
  router.post("/api/club/delete", async ({ name }) => {
    if (await hasHistory(name)) throw refuse("hasHistory");
    roster.delete(name);
  });
  router.post("/api/club/rename", (change) => membership.rename(change));
  router.post("/api/club/merge", ({ name, into }) => membership.merge(name, into));
  router.post("/api/club/split", ({ name }) => membership.split(name));
  router.post("/api/club/dues", (rate) => roster.setDues(rate));
  router.post("/api/club/term", (term) => roster.correctTerm(term));

  live.channel("club", () => ({
    view() {
      const { prices, fines, dues, bank, league } = books.club.load().content;
      return { members: roster.members, people: roster.people, prices, fines, dues, bank, league };
    },
  }));
  let lastGuests: readonly string[] = [];
  events.on("closing", ({ history }) => {
    const table = billedTable(history);
    lastGuests = table ? roster.remember(Number(history.header.id), payersAt(table), evenings.isFirst) : [];
  });
  return {
    roster,
    addOwner: (name: string) => membership.addOwner(name),
    /** The form of an evening by hand asks for them as guests, which they are unless there is no club to visit yet. */
    addPlayers(names: readonly string[]): void {
      const guest = !evenings.isFirst || roster.members.length > 1;
      for (const name of names) roster.put({ name, guest });
    },
    /** Once an evening's bill is posted. After nothing but trials and tournaments, it is the club's first too. */
    async noteFounders(): Promise<void> {
      const guests = lastGuests;
      if (guests.length > 0 && (await books.ask("eveningsThatCount")) === 1)
        for (const name of guests) roster.put({ name, guest: false });
    },
  };
}
