import { homedir } from "node:os";
import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Texts } from "../../shared/words/language.ts";
import { say } from "./language.ts";

/** What the help says of an argument or an option, and how an option's value is read. */
interface Parameter extends Texts {
  parse?(text: string, before: never): unknown;
  choices?: readonly string[];
  default?: unknown;
  defaultShown?: string;
  env?: string;
  conflicts?: string[];
}

/** Gives a command its arguments and options, each under its usage. The `note` ends its help. */
export function takes(command: Command, parameters: Record<string, Parameter>, note?: Texts): Command {
  for (const [usage, parameter] of Object.entries(parameters)) {
    if (!usage.startsWith("--")) {
      command.argument(usage, say(parameter));
      continue;
    }
    const { parse, choices, defaultShown, env, conflicts = [] } = parameter;
    const option = new Option(usage, say(parameter)).default(parameter.default, defaultShown).conflicts(conflicts);
    if (parse) option.argParser((text, before) => parse(text, before as never));
    if (choices) option.choices(choices);
    command.addOption(env ? option.env(env) : option);
  }
  return note ? command.addHelpText("after", `\n${say(note)}`) : command;
}

/** For a parser to throw. */
export const invalid = (texts: Texts) => new InvalidArgumentError(say(texts));

/** Ends a command whose options do not go together. */
export const misused = (command: Command, texts: Texts): never => command.error(say(texts));

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw invalid({
      de: `Das muss eine ganze Zahl von ${min} bis ${max} sein.`,
      en: `It must be a whole number from ${min} to ${max}.`,
    });
  };
}

export const portNumber = wholeNumber(0, 65535);

export const JSON_OPTION = { "--json": { de: "JSON ausgeben", en: "print JSON" } };

export const DATA_OPTION = {
  "--data <dir>": {
    de: "der Datenordner des Hubs",
    en: "the hub's data folder",
    env: "KNOBEL_DATA",
    default: join(homedir(), ".knobelbecher"),
    defaultShown: "~/.knobelbecher",
  },
};
