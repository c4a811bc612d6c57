import { cleanName, hasForbiddenCharacter, nameKey } from "../rules/name.ts";
import { NAME_FAULTS } from "../words/refusals.ts";
import { Fault, quote } from "./fault.ts";
import { MAX_PLAYERS, MAX_RECORD_NAME_LENGTH } from "./limits.ts";

/** Checked before composing, which takes quadratic time on a long run of accents. */
const isFarTooLong = (typed: string) => typed.length > MAX_RECORD_NAME_LENGTH * 2;

export function parseName(typed: string): string {
  const name = isFarTooLong(typed) ? typed : cleanName(typed);
  if (name === "") throw new Fault({ de: "Ein Name fehlt.", en: "A name is missing." });
  if (isFarTooLong(name) || [...name].length > MAX_RECORD_NAME_LENGTH) {
    throw new Fault({
      de: `${quote(name)} ist zu lang: Ein Name hat höchstens ${MAX_RECORD_NAME_LENGTH} Zeichen.`,
      en: `${quote(name)} is too long: a name has at most ${MAX_RECORD_NAME_LENGTH} characters.`,
    });
  }
  if (hasForbiddenCharacter(name))
    throw new Fault({
      de: `${quote(name)}: ${NAME_FAULTS.nameCharacters.de}`,
      en: `${quote(name)}: ${NAME_FAULTS.nameCharacters.en}`,
    });
  return name;
}

export function checkTableSize(players: number): void {
  if (players > MAX_PLAYERS)
    throw new Fault({
      de: `In einem Protokoll sitzen höchstens ${MAX_PLAYERS} Spieler am Tisch.`,
      en: `A record has at most ${MAX_PLAYERS} players at its table.`,
    });
}

/** Everyone whom a record has named, found however the name is typed. */
export class Names {
  private readonly byLowerCase = new Map<string, string>();
  /** Finds Weiß as WEISS. Null where Weiss plays too. */
  private readonly byKey = new Map<string, string | null>();

  /** The name as it was first spelled. */
  add(name: string): string {
    const known = this.byLowerCase.get(name.toLowerCase());
    if (known !== undefined) return known;
    this.byLowerCase.set(name.toLowerCase(), name);
    this.byKey.set(nameKey(name), this.byKey.has(nameKey(name)) ? null : name);
    return name;
  }

  find(typed: string): string | undefined {
    if (isFarTooLong(typed)) return undefined;
    const plain = this.byLowerCase.get(typed.toLowerCase());
    if (plain !== undefined) return plain;
    const name = cleanName(typed);
    return this.byLowerCase.get(name.toLowerCase()) ?? this.byKey.get(nameKey(name)) ?? undefined;
  }

  get(typed: string): string {
    const name = this.find(typed);
    if (name !== undefined) return name;
    if (/^(rules|players)$/i.test(typed))
      throw new Fault({
        de: "Ein Protokoll hat einen Kopf, und der steht am Anfang.",
        en: "A record has one header, and it comes first.",
      });
    throw new Fault({ de: `${quote(typed)} spielt nicht mit.`, en: `${quote(typed)} is not one of the players.` });
  }
}

/** The names of a `players:` line, in seat order. */
export function parsePlayers(list: string): string[] {
  const typed = list.replace(/[,;]$/, "").split(/[,;]/, MAX_PLAYERS + 1);
  checkTableSize(typed.length);
  const players = typed.map(parseName);
  const lower = players.map((name) => name.toLowerCase());
  const twice = players.find((name, at) => lower.indexOf(name.toLowerCase()) < at);
  if (twice !== undefined)
    throw new Fault({
      de: `Jeden Namen gibt es nur einmal, ob groß oder klein geschrieben, aber ${quote(twice)} steht doppelt.`,
      en: `Names are unique, whatever their case, but ${quote(twice)} stands twice.`,
    });
  if (players.length < 2)
    throw new Fault({
      de: "Ein Spiel braucht mindestens zwei Spieler, mit Kommas zwischen den Namen.",
      en: "A game needs two or more players, with commas between their names.",
    });
  return players;
}
