import type { Command } from "commander";

const TITLES: Readonly<Record<string, string>> = {
  "Usage:": "Aufruf:",
  "Arguments:": "Argumente:",
  "Options:": "Optionen:",
  "Global Options:": "Allgemeine Optionen:",
  "Commands:": "Befehle:",
};

const PHRASES: readonly [RegExp, string][] = [
  [/^error:/, "Fehler:"],
  [/unknown option/, "unbekannte Option"],
  [/unknown command/, "unbekannter Befehl"],
  [/missing required argument/, "es fehlt das Argument"],
  [/option ('[^']*') argument missing/, "der Option $1 fehlt ihr Wert"],
  [/option ('[^']*') (?:argument|value) (.*) is invalid\./, "die Option $1 verträgt $2 nicht."],
  [/option ('[^']*') cannot be used with option/, "die Option $1 verträgt sich nicht mit"],
  [/Allowed choices are/, "Möglich sind"],
  [/too many arguments.*/, "zu viele Argumente."],
  [/Did you mean (?:one of )?(.*)\?/, "War $1 gemeint?"],
];

/** Commander's own words. Commands that are added afterwards inherit them. */
export function speakGerman(program: Command): void {
  program
    .helpOption("-h, --help", "diese Hilfe zeigen")
    .helpCommand("help [command]", "die Hilfe zu einem Befehl zeigen")
    .configureHelp({
      styleTitle: (title) => TITLES[title] ?? title,
      styleDescriptionText: (text) => text.replace("(default:", "(sonst:").replace("(choices:", "(möglich:"),
    })
    .configureOutput({
      outputError: (text, write) =>
        write(PHRASES.reduce((said, [phrase, german]) => said.replace(phrase, german), text)),
    });
}
