// What a merge adds and asks, in words that the page and the command share.

import type { Language, Texts } from "../../../shared/words/language.ts";
import { isPlausible } from "../../api/calendar.ts";
import type { OwnFine } from "../../api/catalogue.ts";
import type { Bank, Item } from "../../api/club.ts";
import type { Rate } from "../../api/dues.ts";
import type { Answer, Question } from "../../api/merge.ts";
import type { Entry } from "../../books/cash-book/entry.ts";
import type { StoredMember } from "../../books/club-file.ts";
import { ITEM_NAMES, KIND_NAMES } from "../../domain/club-words.ts";
import type { Doubt } from "./doubts.ts";
import { type Evening, factIn, type Side } from "./side.ts";

const WORDS = {
  de: {
    locale: "de-DE",
    evening: "Abend",
    byHand: "von Hand",
    undated: "ohne Datum",
    moves: "Züge",
    people: "Personen",
    rounds: "Runden",
    ...{ nothing: "nichts", from: "ab", until: "bis", guest: "Gast", member: "Mitglied", retired: "ausgeschieden" },
    ...{ month: "im Monat", year: "im Jahr", round: "Runde", yes: "ja", no: "nein", asClub: "wie alle" },
    kinds: {
      date: "Datum",
      note: "Notiz",
      photo: "Foto",
      byHand: "Berichtigung",
      import: "Alte Ergebnisse",
      takeBack: "Import zurückgenommen oder wieder gezählt",
    },
    subjects: {
      prices: "Preis",
      fine: "Strafe",
      league: "Tabelle",
      word: "Eigenes Wort",
      portrait: "Porträt",
      sound: "Eigener Ton",
      sounds: "Ton",
      name: "Name",
      title: "Titel",
      standing: "Mitgliedschaft",
      mergedInto: "dieselbe Person wie",
      dues: "Laufender Beitrag",
      bank: "Bankverbindung",
      crest: "Wappen",
      rules: "Hausregeln",
      pace: "Tempo",
      colour: "Farbe",
      owner: "Besitzer",
      feel: "Gefühl",
      brightness: "Helligkeit",
      measure: "Wertung",
      attendance: "Mindestteilnahme",
      guests: "Gäste",
      loudness: "Lautstärke",
      calls: "Ansagen",
    } as Record<string, string>,
    here: "Wie hier",
    file: "Wie in der Datei",
    play: "wurde auf beiden Laptops verschieden weitergespielt. Welcher zählt? Der andere wird aufgehoben",
    namesake: (name: string) => `Auf beiden Laptops heißt jetzt jemand ${name}`,
    onePerson: "Dieselbe Person",
    twoPeople: (other: string) => `Zwei Personen; eine heißt ${other}`,
    twice: "Auf beiden Laptops eingetragen",
    once: "Zählt einmal",
    both: "Beide zählen",
    struck: "Doppelt eingetragen, und auf jedem Laptop einmal storniert",
    neither: "Beide bleiben storniert",
  },
  en: {
    locale: "en-GB",
    evening: "Evening",
    byHand: "by hand",
    undated: "undated",
    moves: "moves",
    people: "people",
    rounds: "rounds",
    ...{ nothing: "none", from: "from", until: "until", guest: "guest", member: "member", retired: "retired" },
    ...{ month: "a month", year: "a year", round: "round", yes: "yes", no: "no", asClub: "like everyone" },
    kinds: {
      date: "Date",
      note: "Note",
      photo: "Photo",
      byHand: "Correction",
      import: "Old results",
      takeBack: "An import taken back or counted again",
    },
    subjects: {
      prices: "Price",
      fine: "Fine",
      league: "League",
      word: "Own word",
      portrait: "Portrait",
      sound: "Own sound",
      sounds: "Sound",
      name: "Name",
      title: "Title",
      standing: "Membership",
      mergedInto: "the same person as",
      dues: "Standing dues",
      bank: "Bank account",
      crest: "Crest",
      rules: "House rules",
      pace: "Pace",
      colour: "Colour",
      owner: "Owner",
      feel: "Feel",
      brightness: "Brightness",
    } as Record<string, string>,
    here: "As here",
    file: "As in the file",
    play: "was played on differently on the two laptops. Which counts? The other is kept",
    namesake: (name: string) => `On both laptops somebody is now called ${name}`,
    onePerson: "The same person",
    twoPeople: (other: string) => `Two people; one is called ${other}`,
    twice: "Entered on both laptops",
    once: "It counts once",
    both: "Both count",
    struck: "Entered twice, and each laptop has struck one out",
    neither: "Both stay struck out",
  },
};

const list = (parts: readonly unknown[], between = ", ") => parts.filter(Boolean).join(between);

/** One language's way to name what these clubs hold. The first of them that knows a thing names it. */
export class Wording {
  readonly #t;

  constructor(
    private readonly language: Language,
    private readonly sides: readonly Side[],
  ) {
    this.#t = WORDS[language];
  }

  evening({ uid, number, opened }: Evening): string {
    const dated =
      this.#first(({ history }) => history.datingOf(uid)?.opened ?? history.byHand.get(uid)?.opened) ?? opened;
    const date = isPlausible(dated) ? this.#date(dated) : this.#t.undated;
    return list([
      `${this.#t.evening} ${number}`,
      date,
      this.#first(({ history }) => history.byHand.has(uid)) && this.#t.byHand,
    ]);
  }

  entry(entry: Entry): string {
    const t = this.#t;
    if (entry.kind === "import") return `${t.kinds.import}: ${entry.file}`;
    if (entry.kind === "takeBack") return t.kinds.takeBack;
    if (entry.kind === "bill") return this.#eveningOf(entry.uid);
    if (!("day" in entry)) return `${t.kinds[entry.kind]}: ${this.#eveningOf(entry.target)}`;
    const head = `${this.#day(entry.day)} ${KIND_NAMES[this.language][entry.kind]}`;
    if ("targetId" in entry) return list([`${head} ${entry.targetId}`, entry.text]);
    const who = entry.people.length > 1 ? `${entry.people.length} ${t.people}` : entry.people[0]?.name;
    return list([
      head,
      who,
      entry.cents && this.#euros(entry.cents),
      entry.rounds && `${t.rounds}: ${entry.rounds}`,
      entry.text,
    ]);
  }

  nameOf(owner: string): string {
    return String(this.#first((side) => factIn(side, `${owner}/name`).value) ?? "?");
  }

  subject(key: string): string {
    const { subjects } = this.#t;
    const [kind = "", part = "", field] = key.split("/");
    if (kind === "member" || kind === "cup")
      return `${this.nameOf(`${kind}/${part}`)}, ${subjects[field ?? ""] ?? field}`;
    const fine = kind === "fine" && this.#first((side) => factIn(side, key).value as OwnFine | undefined);
    return list(
      [
        subjects[kind],
        fine ? fine.name : ((kind === "prices" ? ITEM_NAMES[this.language][part as Item] : subjects[part]) ?? part),
      ],
      " ",
    );
  }

  /** Empty for what cannot be said in a few words, such as rules or a picture. */
  value(key: string, value: unknown): string {
    const t = this.#t;
    if (value == null) return t.nothing;
    if (key.startsWith("prices/")) return this.#euros(Number(value));
    if (key.startsWith("fine/")) {
      const { name, origin, cents, round } = value as OwnFine;
      return list([origin && name, list([this.#euros(cents), round && t.round], " + ")]);
    }
    if (key.endsWith("/mergedInto")) return this.nameOf(`member/${value}`);
    if (key.endsWith("/bank")) return (value as Bank).iban;
    if (key.endsWith("/dues")) return list((value as Rate[]).map((rate) => this.#rate(rate))) || t.nothing;
    if (key.endsWith("/standing")) {
      const { guest, retired, terms } = value as StoredMember;
      const { from, until } = terms?.at(-1) ?? {};
      const end = until && `${t.until} ${this.#day(until)}`;
      return list([retired ? t.retired : guest ? t.guest : t.member, end || (from && `${t.from} ${this.#day(from)}`)]);
    }
    if (typeof value === "boolean") return value ? t.yes : t.no;
    return typeof value === "object" || /^(portrait|sound)\/|\/crest$/.test(key) ? "" : String(value);
  }

  question(doubt: Doubt): [subject: string, answers: Partial<Record<Answer, string>>] {
    const t = this.#t;
    const either = <One>({ here, file }: { here: One; file: One }, show: (one: One) => string) => ({
      here: list([t.here, show(here)], ": "),
      file: list([t.file, show(file)], ": "),
    });
    const [twice, both] = "areStruck" in doubt ? [t.struck, t.neither] : [t.twice, t.both];
    const often = { once: t.once, both };
    switch (doubt.kind) {
      case "fact":
        return [this.subject(doubt.key), either(doubt, (value) => this.value(doubt.key, value))];
      case "revision":
        return [this.entry(doubt.here), either(doubt, (entry) => this.#revision(entry))];
      case "play":
        return [`${this.evening(doubt.evening)} ${t.play}`, either(doubt, (moves) => `${moves} ${t.moves}`)];
      case "title":
        return [`${t.subjects.title} ${doubt.title}`, either(doubt, (uid) => this.nameOf(`member/${uid}`))];
      case "name":
        return [t.namesake(doubt.name), { once: t.onePerson, both: t.twoPeople(doubt.other) }];
      case "duesTwice":
        return [`${twice}: ${this.entry(doubt.entry)} / ${t.subjects.dues}`, often];
      case "entryTwice": {
        const [less, more] = [doubt.entry, doubt.other].map(({ cents }) => this.#euros(cents));
        const sums = doubt.areStruck ? both : `${both}: ${more} + ${less}`;
        const answers = less === more ? often : { once: `${t.once}: ${more}`, both: sums };
        return [`${twice}: ${this.entry(doubt.other)}`, answers];
      }
      case "eveningTwice":
        return [`${twice}: ${this.evening(doubt.here)} / ${this.evening(doubt.file)}`, often];
    }
  }

  #revision(entry: Entry): string {
    if (entry.kind === "date") return this.#date(entry.opened);
    if (entry.kind === "byHand")
      return list([
        this.#date(entry.opened),
        ...entry.lines.map(({ name, cents }) => cents && `${name} ${this.#euros(cents)}`),
      ]);
    return "value" in entry && (entry.kind === "note" || entry.value === null) ? (entry.value ?? this.#t.nothing) : "";
  }

  #rate({ from, every, cents }: Rate): string {
    const t = this.#t;
    return `${t.from} ${from.split("-").reverse().join("/")} ${cents === null ? t.asClub : `${this.#euros(cents)} ${t[every]}`}`;
  }

  #eveningOf(uid: string): string {
    const evening = this.#first(({ evenings }) => evenings.get(uid));
    return evening ? this.evening(evening) : this.#t.evening;
  }

  #first<Found>(look: (side: Side) => Found): Found | undefined {
    return this.sides.map(look).find(Boolean);
  }

  #euros = (cents: number) => (cents / 100).toLocaleString(this.#t.locale, { style: "currency", currency: "EUR" });
  #date = (moment: string) => new Date(moment).toLocaleDateString(this.#t.locale, { dateStyle: "medium" });
  #day = (day: string) => this.#date(`${day}T12:00:00`);
}

export function inBoth(sides: readonly Side[], say: (wording: Wording) => string): Texts {
  return { de: say(new Wording("de", sides)), en: say(new Wording("en", sides)) };
}

export function questionOf(id: string, doubt: Doubt, usual: Answer, sides: readonly Side[]): Question {
  const [[de, german], [en, english]] = [
    new Wording("de", sides).question(doubt),
    new Wording("en", sides).question(doubt),
  ];
  const answers = (Object.keys(german) as Answer[]).map((answer) => ({
    answer,
    text: { de: german[answer] ?? "", en: english[answer] ?? "" },
  }));
  return { id, subject: { de, en }, answers, usual };
}
