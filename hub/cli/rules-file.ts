import { existsSync } from "node:fs";
import { parseHouseRules, presetNamed } from "../../shared/rules/house-rules.ts";
import { PRESET_NAMES, type Rules } from "../../shared/rules/switches.ts";
import { houseRulesTexts } from "../../shared/words/house-rules.ts";
import { Refused } from "../../shared/words/refused.ts";
import { LIMITS } from "../api/limits.ts";
import { parseJson } from "../files/text/json.ts";
import { readTextFile } from "../files/text/read.ts";

/** The rules that `--rules` names: a preset, or a house-rules file. */
export function loadRules(nameOrPath: string): Rules {
  const preset = presetNamed(nameOrPath);
  if (preset) return preset;
  if (!existsSync(nameOrPath)) {
    throw new Refused({
      de: `"${nameOrPath}" ist weder ein Regelwerk (${PRESET_NAMES.join(", ")}) noch eine Datei mit Hausregeln.`,
      en: `"${nameOrPath}" is neither a preset (${PRESET_NAMES.join(", ")}) nor a house-rules file.`,
    });
  }
  const read = parseJson(readTextFile(nameOrPath, LIMITS.houseRulesBytes));
  if ("trouble" in read)
    throw new Refused({ de: `${nameOrPath} ${read.trouble.de}.`, en: `${nameOrPath} ${read.trouble.en}.` });
  const parsed = parseHouseRules(read.json);
  if (!parsed.ok)
    throw new Refused({ de: `${nameOrPath}: ${houseRulesTexts(parsed).de}`, en: `${nameOrPath}: ${parsed.message}` });
  return parsed.rules;
}
