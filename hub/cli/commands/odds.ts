import type { Command } from "commander";
import { type ResultOdds, resultOdds } from "../../../shared/odds/results.ts";
import { makeHouseRules } from "../../../shared/rules/house-rules.ts";
import type { Rules } from "../../../shared/rules/switches.ts";
import { plainVoice } from "../../../shared/words/language.ts";
import { resultName } from "../../../shared/words/results.ts";
import { language, print, say } from "../language.ts";
import { takes } from "../options.ts";
import { loadRules } from "../rules-file.ts";

const NAME_WIDTH = 16;
const FIGURE_WIDTH = 9;

function printJson(rules: Rules, odds: readonly ResultOdds[]): void {
  const results = odds.map(({ result, exactly, orBetter }) => {
    const { kind, digits, chips } = result;
    return { name: resultName(plainVoice(rules), result), kind, digits, chips, exactly, orBetter };
  });
  const schockOut = results.find(({ kind }) => kind === "schockOut")?.exactly;
  console.log(JSON.stringify({ rules: makeHouseRules(rules), schockOut, results }));
}

function printTable(rules: Rules, odds: readonly ResultOdds[]): void {
  const line = (name: string, cells: readonly string[], width = FIGURE_WIDTH) =>
    name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(width)).join("");
  const throws = say({ de: ["1 Wurf", "2 Würfe", "3 Würfe"], en: ["1 throw", "2 throws", "3 throws"] });
  const rows = odds.map(({ result, exactly, orBetter }) => {
    const figures = [...exactly, ...orBetter].map((chance) => `${(chance * 100).toFixed(2)}%`);
    return line(resultName(plainVoice(rules, language), result), [String(result.chips), ...figures]);
  });
  const groups = say({
    de: ["Genau das, in", "Das oder besser, in"],
    en: ["Exactly this, within", "This or better, within"],
  });
  console.log(line("".padEnd(NAME_WIDTH + FIGURE_WIDTH), groups, 3 * FIGURE_WIDTH));
  console.log(line(say({ de: "Ergebnis", en: "Result" }), [say({ de: "Deckel", en: "Chips" }), ...throws, ...throws]));
  console.log(`${rows.join("\n")}\n`);
  print({
    de: "Jede Zahl gilt genau für faire Würfel und jemanden, der nur auf diese Zahl spielt, so gut rauslegt",
    en: "Each figure is exact for fair dice and a player who plays for that figure alone, holds",
  });
  print({
    de: `${rules.turnSixes ? "und Sechsen dreht" : "und wirft"}, wie die Regeln erlauben, und nach jedem Wurf aufhören darf. Eine Spalte muss also nicht 100% ergeben.`,
    en: `${rules.turnSixes ? "and turns sixes " : ""}as well as the rules allow, and may stop after any throw. So a column need not add up to 100%.`,
  });
}

export function define(command: Command): void {
  takes(command, {
    "--rules <name-or-file>": {
      de: "ein Regelwerk oder eine Datei mit Hausregeln",
      en: "a preset or a house-rules file",
      default: "dementia",
    },
    "--json": {
      de: "JSON ausgeben, mit ungerundeten Chancen von 0 bis 1",
      en: "print JSON, with chances from 0 to 1, unrounded",
    },
  }).action((options: { rules: string; json?: true }) => {
    const rules = loadRules(options.rules);
    (options.json ? printJson : printTable)(rules, resultOdds(rules));
  });
}
