import type { Command } from "commander";
import { Refused } from "../../../shared/words/refused.ts";
import { readTextFile } from "../../files/text/read.ts";
import { blame, say } from "../language.ts";
import { type Hints, parseRecording, type Sample } from "../motion/recording.ts";
import { type Motion, replay } from "../motion/replay.ts";
import { replayOnCup } from "../motion/replay-on-cup.ts";
import { ACCEL_UNITS, MAX_HZ, MIN_HZ, TIME_UNITS } from "../motion/units.ts";
import { invalid, takes } from "../options.ts";

/** Over three hours at 50 Hz. */
const MAX_BYTES = 16 * 2 ** 20;

/** One, and several. */
const MOTIONS = say({
  de: { shake: ["Schütteln", "Schütteln"], throw: ["Wurf", "Würfe"], lift: ["Anheben", "Anheben"] },
  en: { shake: ["shake", "shakes"], throw: ["throw", "throws"], lift: ["lift", "lifts"] },
});

interface Options extends Hints {
  json?: true;
  gentle?: true;
  events?: true;
  instant?: true;
}

function columnNumbers(text: string): number[] {
  const numbers = /^[1-9]\d*(,[1-9]\d*){2,3}$/.test(text) ? text.split(",").map(Number) : [];
  if (numbers.length > 0 && new Set(numbers).size === numbers.length) return numbers;
  throw invalid({
    de: "Das müssen die Nummern von vier Spalten sein, etwa 1,2,3,4, oder mit --rate von dreien.",
    en: "It must be the numbers of four columns, such as 1,2,3,4, or of three with --rate.",
  });
}

function hertz(text: string): number {
  const hz = Number(text.replace(",", "."));
  if (hz >= MIN_HZ && hz <= MAX_HZ) return hz;
  throw invalid({
    de: `Das muss eine Zahl von ${MIN_HZ} bis ${MAX_HZ} sein.`,
    en: `It must be a number from ${MIN_HZ} to ${MAX_HZ}.`,
  });
}

function read(path: string, hints: Hints): Sample[] {
  const text = readTextFile(path, MAX_BYTES);
  try {
    return parseRecording(text, hints);
  } catch (error) {
    return blame(path, error);
  }
}

function report(path: string, motions: Motion[], { json, events }: Options): string {
  const only = (kind: Motion["motion"]) => motions.filter(({ motion }) => motion === kind);
  const firstShakeMs = only("shake")[0]?.atMs ?? null;
  if (json) {
    const counts = { shakes: only("shake").length, firstShakeMs, throws: only("throw").length };
    return JSON.stringify(events ? { ...counts, events: motions } : counts);
  }
  const count = (kind: Motion["motion"]) => `${only(kind).length} ${MOTIONS[kind][only(kind).length === 1 ? 0 : 1]}`;
  const first = firstShakeMs === null ? "" : ` (${say({ de: "zuerst bei", en: "the first at" })} ${firstShakeMs} ms)`;
  const lines = events
    ? motions.map(({ motion, atMs }) => `${String(atMs).padStart(8)} ms  ${MOTIONS[motion][0]}`)
    : [];
  return [`${path}: ${count("shake")}${first}, ${count("throw")}, ${count("lift")}`, ...lines].join("\n");
}

async function run(paths: string[], options: Options): Promise<void> {
  for (const path of paths) {
    try {
      const play = options.instant ? replayOnCup : replay;
      console.log(report(path, await play(read(path, options), options.gentle ?? false), options));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      console.error(`knobel: ${say(error.texts)}`);
      // Keeps line n of the output with file n.
      if (options.json) console.log(JSON.stringify({ error: { message: error.message } }));
      process.exitCode = 1;
    }
  }
}

export function define(command: Command): void {
  takes(command, {
    "<file...>": {
      de: "CSV mit der Zeit und der Beschleunigung entlang x, y und z, samt Schwerkraft",
      en: "CSV with the time and the acceleration along x, y and z, gravity included",
    },
    "--json": { de: "je Datei ein JSON-Objekt ausgeben", en: "print one JSON object a file" },
    "--events": {
      de: "jedes Schütteln, Werfen und Anheben mit seiner Zeit auflisten",
      en: "list each shake, throw and lift with its time",
    },
    "--gentle": { de: "die Einstellung für eine schwache Hand nehmen", en: "use the setting for a weak hand" },
    "--instant": {
      de: "der ganzen Firmware vorspielen, durch einen Sensor, der nur Augenblicke sieht und übersteuert",
      en: "play it to the whole firmware, through a sensor that sees single instants and clips",
    },
    "--columns <t,x,y,z>": {
      de: "welche Spalten gelesen werden, ab 1 gezählt",
      en: "which columns to read, counted from 1",
      parse: columnNumbers,
    },
    "--time-unit <unit>": {
      de: "die Einheit der Zeiten",
      en: "the unit of the times",
      choices: Object.keys(TIME_UNITS),
    },
    "--unit <unit>": {
      de: "die Einheit der Beschleunigung",
      en: "the unit of the acceleration",
      choices: Object.keys(ACCEL_UNITS),
    },
    "--rate <hz>": {
      de: "Messwerte pro Sekunde, statt Zeiten",
      en: "samples a second, in place of times",
      parse: hertz,
      conflicts: ["timeUnit"],
    },
  }).action(run);
}
