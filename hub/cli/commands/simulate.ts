import { closeSync, openSync, writeFileSync } from "node:fs";
import type { Command } from "commander";
import { MAX_RECORD_BYTES } from "../../../shared/record/limits.ts";
import { messageOf } from "../../../shared/words/errors.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { LIMITS } from "../../api/limits.ts";
import { summaryLines } from "../commentary.ts";
import { tell } from "../language.ts";
import { misused, takes, wholeNumber } from "../options.ts";
import { loadRules } from "../rules-file.ts";
import { simulate } from "../simulate/evening.ts";
import { simulateTournament, tournamentJson, tournamentLines } from "../simulate/tournament.ts";

interface Flags {
  rules?: string;
  players?: number;
  games: number;
  seed: number;
  record?: string;
  json?: true;
  tournament?: true;
  tables?: number;
}

/** Players times games. The journal of so many is about 200 MB, and is read in one piece. */
const MAX_SEATS_PLAYED = 6000;

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new Refused({
      de: `Das Protokoll ${path} lässt sich nicht schreiben (${messageOf(error)}).`,
      en: `The record ${path} cannot be written (${messageOf(error)}).`,
    });
  }
}

async function playEvening(flags: Flags, command: Command): Promise<string> {
  const { players = 4, games, seed, record: path } = flags;
  if (flags.tables !== undefined)
    misused(command, {
      de: "Fehler: '--tables <n>' braucht --tournament",
      en: "error: option '--tables <n>' needs --tournament",
    });
  if (players > LIMITS.playersAtTable) {
    misused(command, {
      de: `Fehler: An einen Tisch passen ${LIMITS.playersAtTable} Spieler; mehr brauchen --tournament`,
      en: `error: a table seats ${LIMITS.playersAtTable} players at most; more need --tournament`,
    });
  }
  if (players * games > MAX_SEATS_PLAYED) {
    misused(command, {
      de: `Fehler: ${players} Spieler spielen höchstens ${Math.floor(MAX_SEATS_PLAYED / players)} Spiele`,
      en: `error: ${players} players play ${Math.floor(MAX_SEATS_PLAYED / players)} games at most`,
    });
  }
  const rules = loadRules(flags.rules ?? "dementia");
  // A path that will not do is refused before the games, and an old record is kept until there is a new one.
  if (path !== undefined) writing(path, () => closeSync(openSync(path, "a")));
  const { verdict, record } = await simulate({ rules, players, games, seed });
  if (path !== undefined) {
    writing(path, () => writeFileSync(path, record));
    if (Buffer.byteLength(record) > MAX_RECORD_BYTES)
      tell({
        de: `knobel: ${path} ist zu lang für den Schiedsrichter.`,
        en: `knobel: ${path} is too long for the referee.`,
      });
  }
  return flags.json ? JSON.stringify(verdict) : summaryLines(verdict).join("\n");
}

async function playTournament({ rules = "jule", players = 20, tables, seed, json }: Flags): Promise<string> {
  const view = await simulateTournament({ rules: loadRules(rules), players, tables, seed });
  return json ? JSON.stringify(tournamentJson(view)) : tournamentLines(view).join("\n");
}

async function run(flags: Flags, command: Command): Promise<void> {
  // An exit clears the temporary folder away; a signal alone would not.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(1));
  console.log(await (flags.tournament ? playTournament(flags) : playEvening(flags, command)));
}

export function define(command: Command): void {
  takes(command, {
    "--rules <name-or-file>": {
      de: "dementia (sonst), jule (im Turnier), classic oder eine Datei mit Hausregeln",
      en: "dementia (the default), jule (in a tournament), classic or a house-rules file",
    },
    "--players <n>": {
      de: "wie viele spielen (sonst: 4, im Turnier 20)",
      en: "how many play (default: 4, in a tournament 20)",
      parse: wholeNumber(2, LIMITS.entrants),
    },
    "--games <n>": {
      de: "wie viele Spiele sie spielen",
      en: "how many games they play",
      parse: wholeNumber(1, MAX_SEATS_PLAYED / 2),
      default: 1,
    },
    "--seed <n>": {
      de: "derselbe Seed spielt denselben Abend",
      en: "the same seed plays the same evening",
      parse: wholeNumber(0, Number.MAX_SAFE_INTEGER),
      default: 1,
    },
    "--record <file>": {
      de: "das Protokoll in diese Datei schreiben, über ihren Inhalt",
      en: "write the game record there, over what the file held",
    },
    "--json": { de: "das Ergebnis als eine Zeile JSON ausgeben", en: "print the result as one line of JSON" },
    "--tournament": {
      de: "ein Turnier bis zum Podest spielen",
      en: "play a tournament to its podium",
      conflicts: ["games", "record"],
    },
    "--tables <n>": {
      de: "die Tische des Turniers (sonst: wie der Hub vorschlägt)",
      en: "the tournament's tables (default: as the hub proposes)",
      parse: wholeNumber(1, LIMITS.tables),
    },
  }).action(run);
}
