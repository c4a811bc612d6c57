// A club's books as someone would keep them on paper. It knows no files, spellings or postings: people are objects,
// and every figure is counted from the top.

export const sum = (all, figure) => all.reduce((total, one) => total + (figure(one) ?? 0), 0);
export const rootOf = (person) => (person.into ? rootOf(person.into) : person);
const yearOf = ({ day }) => Number(day.slice(0, 4));
const inTime = (a, b) => a.day.localeCompare(b.day) || a.typed - b.typed;
const once = (people) => [...new Set(people.map(rootOf))];

export const ABSENCE_CENTS = 300;

export class Notebook {
  /** `{ name, guest, retired, into }` */
  people = [];
  /** `{ id, day, typed, players, losers, absent, price, struck, open }`. A lost game costs the price and a round. */
  evenings = [];
  /** `{ id, day, typed, people, debt, rounds, box, bank, kind, struck, tab }` */
  entries = [];
  /** `{ takenBack, results: [{ day, person, games, lost }] }` */
  imports = [];
  price = 100;
  #typed = 0;

  next() {
    return ++this.#typed;
  }

  get roots() {
    return this.people.filter(({ into }) => !into);
  }

  get members() {
    const isMember = (root) => this.people.some((one) => rootOf(one) === root && !one.guest);
    return this.roots.filter((root) => !root.retired && isMember(root));
  }

  get tabs() {
    return this.evenings.toSorted(inTime);
  }

  /** All that counts, one line for each person. */
  get lines() {
    const billed = this.evenings.flatMap((evening) => {
      const { day, typed, players, losers, absent, struck, price = this.price } = evening;
      const stayedAway = once(absent).filter((root) => !once(players).includes(root));
      const lines = [
        ...losers.map((loser) => ({ root: rootOf(loser), debt: price, rounds: 1 })),
        ...stayedAway.map((root) => ({ root, debt: ABSENCE_CENTS })),
      ];
      return struck ? [] : lines.map((line) => ({ ...line, day, typed, tab: evening }));
    });
    const entered = this.entries.flatMap((entry) => {
      const tab = entry.tab ?? this.tabs.findLast((evening) => inTime(evening, entry) < 0);
      const roots = entry.people.length > 0 ? once(entry.people) : [undefined];
      return entry.struck ? [] : roots.map((root) => ({ ...entry, root, tab }));
    });
    return [...billed, ...entered];
  }

  total(figure, wanted = (_) => true) {
    return sum(this.lines.filter(wanted), (line) => line[figure]);
  }

  accounts(wanted = (_) => true) {
    const own = (root, figure) => this.total(figure, (line) => line.root === root && wanted(line));
    return this.roots.map((root) => ({ name: root.name, debt: own(root, "debt"), rounds: own(root, "rounds") }));
  }

  /** What someone owed after an evening, less what they have paid of that since. */
  due(root, evening) {
    const isLater = ({ tab }) => tab !== undefined && inTime(tab, evening) > 0;
    const open = this.total("debt", (line) => line.root === root && !isLater(line));
    const paid = -this.total("debt", (line) => line.root === root && isLater(line) && line.kind === "payment");
    return open - Math.max(0, Math.min(open, paid));
  }

  report(year) {
    const upTo = (last) => (line) => yearOf(line) <= last;
    const money = (last) => ({ box: this.total("box", upTo(last)), bank: this.total("bank", upTo(last)) });
    const counts = this.entries.filter((entry) => entry.kind === "count" && yearOf(entry) === year).sort(inTime);
    const expected = counts.map((count) => this.total("box", (line) => inTime(line, count) < 0));
    return { start: money(year - 1), end: money(year), accounts: this.accounts(upTo(year)), expected };
  }

  /** One for each person and evening. The sheets are of days on which the hub saw nothing, and have each day once. */
  get results() {
    const standing = this.evenings.filter(({ struck }) => !struck);
    const seen = standing.flatMap((evening) =>
      once(evening.players).map((root) => ({
        root,
        games: evening.losers.length * evening.players.filter((one) => rootOf(one) === root).length,
        lost: evening.losers.filter((one) => rootOf(one) === root).length,
        day: evening.day,
      })),
    );
    const imported = this.imports.flatMap(({ takenBack, results }) => (takenBack ? [] : results));
    return [...seen, ...imported.map((result) => ({ ...result, root: rootOf(result.person) }))];
  }

  /** By the share of games lost, unless that would leave out games that are known to be lost. */
  league(year) {
    const results = this.results.filter(
      (one) => one.games !== 0 && one.lost !== null && (!year || yearOf(one) === year),
    );
    const byShare = results.every(({ games }) => games !== null);
    return this.roots.flatMap((root) => {
      const own = results.filter((one) => one.root === root);
      const value = sum(own, ({ lost }) => lost) / sum(own, ({ games }) => (byShare ? games : 1));
      return own.length > 0 ? [{ name: root.name, value }] : [];
    });
  }

  careers() {
    return this.roots.flatMap((root) => {
      const own = this.results.filter((one) => one.root === root);
      const told = own.filter(({ lost }) => lost !== null);
      const gamesLost = told.length > 0 ? sum(told, ({ lost }) => lost) : null;
      return own.length > 0 ? [{ name: root.name, evenings: own.length, gamesLost }] : [];
    });
  }
}
