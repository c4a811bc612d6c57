import * as v from "valibot";
import { PRESETS } from "./presets.ts";
import { PRESET_NAMES, type PresetName, type Rules, SWITCH_NAMES, SWITCHES, type Switch } from "./switches.ts";

export const HOUSE_RULES_VERSION = 1;

/** A preset and what the table plays differently: `{"extends": "dementia", "chips": 15}`. */
export const HouseRulesSchema = v.partial(
  v.strictObject({
    $schema: v.string("must be text"),
    version: v.literal(HOUSE_RULES_VERSION, `must be ${HOUSE_RULES_VERSION}; a higher one needs a newer Knobelbecher`),
    extends: v.pipe(
      v.picklist(PRESET_NAMES, `must be one of ${PRESET_NAMES.map((name) => `"${name}"`).join(", ")}`),
      v.description("The preset that gives every switch not named here; `dementia` by default."),
    ),
    ...SWITCHES,
  }),
);
export type HouseRules = v.InferOutput<typeof HouseRulesSchema>;

export type ParsedRules =
  | { readonly ok: true; readonly rules: Rules }
  | { readonly ok: false; readonly keys: readonly string[]; readonly message: string };

interface Clash {
  readonly keys: readonly [Switch, Switch];
  readonly when: (rules: Rules) => boolean;
  readonly because: string;
}

const CLASHES: readonly Clash[] = [
  {
    keys: ["lastTwoHalvesLose", "halves"],
    when: (rules) => rules.lastTwoHalvesLose && rules.halves !== 3,
    because: "it is about the last two of three halves",
  },
  {
    keys: ["lustwurf", "mustUseLimit"],
    when: (rules) => rules.lustwurf !== "free" && rules.mustUseLimit,
    because: "a throw that must be made cannot be a Lustwurf",
  },
  {
    keys: ["sixesFirstThrowOnly", "turnSixes"],
    when: (rules) => rules.sixesFirstThrowOnly && !rules.turnSixes,
    because: "it says when sixes may be turned",
  },
  {
    keys: ["jule421Top", "jule421"],
    when: (rules) => rules.jule421Top && rules.jule421 === 0,
    because: "the best throw needs a worth",
  },
  {
    keys: ["jule421ByHand", "jule421"],
    when: (rules) => rules.jule421ByHand && rules.jule421 === 0,
    because: "it says when 421 is Jule",
  },
  {
    keys: ["starterChoosesDark", "dark"],
    when: (rules) => rules.starterChoosesDark && !rules.dark,
    because: "the starter can choose dark only where there are dark throws",
  },
];

/** The rules with every switch turned off that lacks what it needs. */
export function withoutClashes(rules: Rules): Rules {
  const off = CLASHES.filter(({ when }) => when(rules)).map(({ keys: [key] }) => [key, PRESETS[rules.extends][key]]);
  return { ...rules, ...Object.fromEntries(off) };
}

function refused(keys: readonly string[], message: string): ParsedRules {
  return { ok: false, keys, message };
}

function unknownKey(key: string): ParsedRules {
  const plain = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, "");
  const meant = SWITCH_NAMES.find((name) => plain(name).startsWith(plain(key)) || plain(key).startsWith(plain(name)));
  const hint = meant && plain(key) ? `Did you mean "${meant}"?` : `The switches are ${SWITCH_NAMES.join(", ")}.`;
  return refused([key], `${JSON.stringify(key.slice(0, 40))} is not a house rule. ${hint}`);
}

/** Resolves the content of a house-rules file, or names the key at fault. */
export function parseHouseRules(input: unknown): ParsedRules {
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    return refused([], 'House rules are a JSON object, such as {"extends": "dementia", "chips": 15}.');
  }
  const unknown = Object.keys(input).find((key) => !Object.hasOwn(HouseRulesSchema.entries, key));
  if (unknown !== undefined) return unknownKey(unknown);
  const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined));
  const parsed = v.safeParse(HouseRulesSchema, given, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const key = v.getDotPath(issue) ?? "";
    return refused([key], `"${key}" ${issue.message}, not ${issue.received.slice(0, 40)}.`);
  }
  const { $schema: _schema, version: _version, ...named } = parsed.output;
  const preset = PRESETS[named.extends ?? "dementia"];
  const rules = { ...preset, finalChips: named.chips ?? preset.finalChips, ...named };
  const clash = CLASHES.find(({ when }) => when(rules));
  if (!clash) return { ok: true, rules };
  const [first, second] = clash.keys.map((key) => `"${key}": ${JSON.stringify(rules[key])}`);
  return refused(clash.keys, `${first} cannot go with ${second}: ${clash.because}.`);
}

/** The shortest house rules that resolve to `rules`. */
export function makeHouseRules(rules: Rules): HouseRules & { extends: PresetName } {
  const implied = { ...PRESETS[rules.extends], finalChips: rules.chips };
  const changed = SWITCH_NAMES.filter((key) => rules[key] !== implied[key]).map((key) => [key, rules[key]]);
  return { version: HOUSE_RULES_VERSION, extends: rules.extends, ...Object.fromEntries(changed) };
}

/** False for a switch that the others leave without effect. */
export function matters(rules: Rules, key: Switch): boolean {
  const hasFinal = rules.halves > 1 && rules.final;
  const conditions: Partial<Record<Switch, boolean>> = {
    final: rules.halves > 1,
    finalChips: hasFinal,
    finalStarter: hasFinal,
    lastTwoHalvesLose: hasFinal && rules.halves === 3,
    starterChoosesDark: rules.dark,
    sixesFirstThrowOnly: rules.turnSixes,
    onesFromThreeSixes: rules.turnSixes,
    jule421Top: rules.jule421 > 0,
    jule421ByHand: rules.jule421 > 0,
    kappenhattrick: rules.honecker !== "off",
    lustwurf: !rules.mustUseLimit,
  };
  return conditions[key] ?? true;
}

/** What a club plays differently from its preset. A final that follows a changed stock is no rule of its own. */
export function ownRules(rules: Rules): Switch[] {
  const house = makeHouseRules(rules);
  return SWITCH_NAMES.filter((key) => key in house && matters(rules, key));
}

export function presetNamed(name: string): Rules | undefined {
  const preset = PRESET_NAMES.find((known) => known === name.toLowerCase());
  return preset && PRESETS[preset];
}
