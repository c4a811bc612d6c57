import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { rootOf } from "../../../hub/books/identities.ts";
import { postingsOf } from "../../../hub/books/postings.ts";
import { findNamed } from "../../../hub/domain/names.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { contentOf, scratch } from "../../support/folders.ts";
import { Laptop } from "./laptop.ts";

// Uids break ties, so they follow the seed too.
vi.mock("../../../hub/files/readable-id.ts", async (original) => {
  const real = await original();
  let count = 0;
  return { ...real, newUid: () => real.uidOf(count++) };
});

/** So few that the two laptops keep giving one name to different people. */
const NAMES = ["Anna", "Bert", "Cleo", "Dora", "Emil", "Fritz"];
const name = fc.constantFrom(...NAMES);
const two = fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 2 });
const cents = fc.constantFrom(100, 250, 999);
const step = (kind: string, fields = {}, weight = 2) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), ...fields }),
});

const steps = fc.array(
  fc.record({
    at: fc.nat(1),
    days: fc.constantFrom(0, 0, 1, 20),
    step: fc.oneof(
      step("play", { names: two }, 4),
      step("byHand", { names: two }),
      step("enter", { entry: fc.constantFrom("payment", "charge", "dues"), name, cents }, 4),
      step("duesForAll", { cents }, 1),
      step("strike", { pick: fc.nat(), struck: fc.constantFrom(true, true, false) }, 3),
      step("note", { pick: fc.nat(), text: name }, 1),
      step("/api/club/rename", { name, to: name }, 4),
      step("/api/club/merge", { name, into: name }),
      step("/api/club/split", { name }, 1),
      step("/api/club/remove", { name }, 1),
      step("/api/club/member", { name, title: fc.constantFrom(null, "Präsident"), guest: fc.boolean() }),
      step("/api/club/prices", { game: cents }, 1),
      step("/api/club/dues", { cents, every: fc.constant("month"), from: fc.constantFrom("2025-01", "2025-03") }, 1),
      step("send"),
      step("takeIn", { salt: fc.nat(1), andBack: fc.boolean() }, 3),
    ),
  }),
  { minLength: 15, maxLength: 40 },
);

/** Whom each sum was booked to when it was booked, noted apart from the books. */
class Witness {
  readonly debts: { of: string; member: string; cents: number }[] = [];
  /** What was struck out, and what was let count again, on either laptop. */
  readonly corrected = { true: new Set(), false: new Set() };

  note(laptop: Laptop, of: string, name: string, cents: number): void {
    const { club, whoIs } = laptop.history;
    const member = findNamed(club.members, name) ?? club.members.find(({ id }) => id === whoIs(name).member);
    if (member) this.debts.push({ of, member: member.uid, cents });
  }

  check({ history }: Laptop): void {
    const { members } = history.club;
    const owed = new Map<string, number>();
    const counted = new Set();
    for (const { of, member, cents } of this.debts) {
      const { name } = rootOf(
        members,
        members.find(({ uid }) => uid === member),
      );
      if (!history.strikeOf(of) && !counted.has(`${of} ${name}`)) owed.set(name, (owed.get(name) ?? 0) + cents);
      counted.add(`${of} ${name}`);
    }
    const postings = postingsOf(history).filter(({ strike, debt }) => !strike && debt !== 0);
    const standing = postings.filter(({ kind, entry }) => kind === "dues" && !entry);
    for (const { who, debt } of postings.filter((one) => !standing.includes(one)))
      owed.set(who.name, (owed.get(who.name) ?? 0) - debt);
    expect([...owed].filter(([, rest]) => rest !== 0)).toEqual([]);
    expect(new Set(standing.map(({ group, who }) => `${group} ${who.key}`)).size).toBe(standing.length);
    const countsOnce = (uid) =>
      history.entries.some(({ kind, target, text }) => kind === "restore" && target === uid && /twice/.test(text));
    for (const uid of this.corrected.true)
      if (!this.corrected.false.has(uid) && !countsOnce(uid)) expect(history.strikeOf(uid)).toBeDefined();
    for (const unique of [
      members.map(({ name }) => name),
      history.bills.map(({ id }) => id),
      history.entries.flatMap(({ id }) => id ?? []),
    ])
      expect(new Set(unique).size).toBe(unique.length);
  }
}

async function act(laptop: Laptop, { kind, ...input }, day: string, witness: Witness): Promise<void> {
  const { club, entries, bills } = laptop.history;
  const last = () => laptop.history.entries.at(-1);
  if (kind === "play") witness.note(laptop, laptop.play(input.names), input.names[0], club.prices.game);
  else if (kind === "byHand") {
    await laptop.post("/api/by-hand", {
      day,
      second: true,
      players: input.names.map((name, at) => ({ name, lost: 1 - at })),
    });
    witness.note(laptop, last().target, input.names[0], club.prices.game);
  } else if (kind === "enter" || kind === "duesForAll") {
    await laptop.post("/api/cash/enter", { kind: input.entry ?? "dues", name: input.name, cents: input.cents });
    for (const { name } of last().people)
      witness.note(laptop, last().uid, name, input.cents * (input.entry === "payment" ? -1 : 1));
  } else if (kind === "strike") {
    const all = [...bills, ...entries.filter((entry) => "cents" in entry)];
    const { id, uid } = all[input.pick % all.length];
    await laptop.post("/api/cash/strike", { target: id, struck: input.struck });
    witness.corrected[input.struck].add(uid);
  } else if (kind === "note")
    await laptop.post("/api/evenings/:id/note", { id: bills[input.pick % bills.length].id, ...input });
  else await laptop.post(kind, input);
}

/** An arbitrary host. With `mirrored` he sits at the other laptop, and means the same. */
const host =
  (salt: number, mirrored = false) =>
  ({ id, answers }) =>
    answers[(salt + id.length + Number(mirrored && answers[0].answer === "here")) % 2].answer;

test("whatever two laptops do, an exchange leaves them the same books, with every sum once and where it was booked", async () => {
  const property = fc.asyncProperty(steps, fc.nat(1), fc.boolean(), async (all, salt, crosswise) => {
    let now = Date.parse("2025-01-10T12:00:00");
    const witness = new Witness();
    const first = new Laptop(scratch(), () => now);
    witness.note(first, first.play(NAMES.slice(0, 3)), "Anna", 100);
    const sent = [first.backUp(), first.backUp()];
    const laptops = [first, new Laptop(scratch(), () => now, sent[0])];
    for (const { at, days, step } of all) {
      now += days * 24 * 3600_000 + 1000;
      const laptop = laptops[at];
      if (step.kind === "send") sent[at] = laptop.backUp();
      else if (step.kind === "takeIn") {
        const before = step.andBack && laptop.reports;
        if (!laptop.takeIn(sent[1 - at], host(step.salt)).done || !before) continue;
        laptop.takeBack();
        expect(laptop.reports).toEqual(before);
      } else
        await act(laptop, step, new Date(now).toISOString().slice(0, 10), witness).catch((error) => {
          if (!(error instanceof Refused)) throw error;
        });
    }
    const [a, b] = laptops;
    const files = [a.backUp(), b.backUp()];
    a.takeIn(files[1], host(salt));
    if (!crosswise) files[0] = a.backUp();
    b.takeIn(files[0], host(salt, true));
    expect(b.reports).toEqual(a.reports);
    for (const [at, laptop] of laptops.entries()) {
      witness.check(laptop);
      const before = contentOf(laptop.data);
      for (const zip of [files[1 - at], laptops[1 - at].backUp()])
        expect(laptop.takeIn(zip)).toMatchObject({ nothingNew: true, changes: [] });
      expect(contentOf(laptop.data)).toEqual(before);
    }
  });
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 25), endOnFailure: true });
});
