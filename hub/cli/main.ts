#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { codeOf } from "../../shared/words/errors.ts";
import { Refused } from "../../shared/words/refused.ts";
import { distPath } from "../runtime/dist.ts";
import { speakGerman } from "./german-usage.ts";
import { language, say } from "./language.ts";

/** Each has a module in commands/ that exports `define(command)`. */
const COMMANDS = {
  hub: {
    de: "Den Hub starten: Schiedsrichter, Broker und Anzeige",
    en: "Run the hub: referee, broker and table display",
  },
  simulate: {
    de: "Virtuelle Becher einen Abend im Zeitraffer spielen lassen",
    en: "Let virtual cups play an evening at full speed",
  },
  referee: { de: "Spielprotokolle prüfen", en: "Judge game records" },
  odds: { de: "Die genaue Chance jedes Ergebnisses ausgeben", en: "Print the exact odds of each result" },
  motion: {
    de: "Aufnahmen des Sensors durch die Erkennung des Bechers schicken",
    en: "Run accelerometer recordings through the cup's detector",
  },
  flash: {
    de: "Firmware auf einen Becher laden, sein WLAN einrichten und ihn koppeln",
    en: "Upload the firmware to a cup, set up its Wi-Fi and pair it",
  },
  cups: {
    de: "Die Becher des Hubs auflisten, umbenennen, blinken lassen und sperren",
    en: "List, rename, blink and revoke the hub's cups",
  },
  broker: {
    de: "Passwort- und ACL-Datei für Mosquitto schreiben",
    en: "Write the password and ACL files for Mosquitto",
  },
  import: {
    de: "Alte Ergebnisse aus CSV oder .xlsx in die Chronik holen",
    en: "Bring old results from a CSV or .xlsx file into the chronicle",
  },
  backup: {
    de: "Den ganzen Club samt Schlüsseln in ein Zip packen",
    en: "Write the whole club, with its keys, into one zip file",
  },
  restore: {
    de: "Eine Sicherung zurückspielen und den bisherigen Club aufheben",
    en: "Put a backup back, and keep the club that was there",
  },
  merge: {
    de: "Aus der Sicherung eines anderen Laptops übernehmen, was hier fehlt",
    en: "Add what another laptop's backup has and this club lacks",
  },
  doctor: { de: "Ports, Datenordner, Ton und Becher prüfen", en: "Check ports, data folder, sound and cups" },
};

const { version, description } = JSON.parse(readFileSync(distPath("..", "package.json"), "utf8"));
const program = new Command("knobel")
  .description(
    say({ de: "Ein elektronischer Würfelbecher fürs Schocken, und der Hub, der den Tisch leitet", en: description }),
  )
  .version(version)
  .exitOverride();
program.showHelpAfterError(say({ de: "(--help zeigt den Aufruf)", en: "(--help shows the usage)" }));
if (language === "de") speakGerman(program);

const [first, second] = process.argv.slice(2);
for (const [name, summary] of Object.entries(COMMANDS)) {
  const command = program.command(name).description(say(summary));
  if (name === (first === "help" ? second : first)) (await import(`./commands/${name}.ts`)).define(command);
}

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? (process.exitCode ?? 0) : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(error instanceof Refused ? `knobel: ${say(error.texts)}` : error);
    process.exitCode = 1;
  }
}
