// docs/reference.md, made from the declarations of the switches and the routes.

import * as v from "valibot";
import { CONTRACT } from "../../hub/api/contract.ts";
import type { Audience, Route } from "../../hub/api/route.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { PRESET_NAMES, SWITCH_NAMES, SWITCHES, type Switch } from "../../shared/rules/switches.ts";

export const REFERENCE = "docs/reference.md";

/** As much of a valibot schema as is read here. */
interface Schema {
  readonly type: string;
  readonly entries?: Readonly<Record<string, Schema>>;
  readonly options?: readonly (Schema | string)[];
  readonly pipe?: readonly Schema[];
  readonly requirement?: unknown;
}

const code = (text: unknown) => `\`${text}\``;
const schemasIn = ({ options = [] }: Schema) => options.filter((option) => typeof option !== "string");

const boundsOf = ({ type, requirement, pipe = [] }: Schema): unknown[] =>
  type.endsWith("_value") ? [requirement] : pipe.flatMap(boundsOf);

/** What a switch can be besides its default. A flag's other value goes without saying. */
function otherValues(schema: Schema, usual: unknown): string[] {
  if (schema.type === "picklist") return (schema.options ?? []).filter((value) => value !== usual).map(code);
  if (schema.type === "union") return schemasIn(schema).flatMap((option) => otherValues(option, usual));
  const bounds = boundsOf(schema);
  return bounds.length > 0 ? [bounds.join("–")] : [];
}

function switchRow(name: Switch): string {
  const usual = PRESETS.dementia[name];
  const values = [`**${usual}**`, ...otherValues(SWITCHES[name], usual)].join(", ");
  const presets = PRESET_NAMES.filter((preset) => PRESETS[preset][name] !== usual).map(
    (preset) => `${preset}: ${PRESETS[preset][name]}`,
  );
  return `| ${code(name)} | ${[values, ...presets].join("; ")} | ${v.getDescription(SWITCHES[name])} |`;
}

/** An input's fields. One that may be left out ends in a question mark. */
function fieldsOf(schema: Schema): string[] {
  const mayLack = (field: Schema) => ["optional", "nullish"].includes(field.type) || "fallback" in field;
  const own = Object.entries(schema.entries ?? {}).map(([name, field]) => (mayLack(field) ? `${name}?` : name));
  const parts = schemasIn(schema).map(fieldsOf);
  const always = (field: string) => schema.type === "intersect" || parts.every((part) => part.includes(field));
  return [...new Set([...own, ...parts.flat().map((field) => (always(field) ? field : field.replace(/\??$/, "?")))])];
}

function routeLine(name: string, { input, upload }: Route): string {
  const fields = (input ? fieldsOf(input) : []).filter((field) => !name.includes(`:${field}`)).map(code);
  return `- ${[`**${name}**`, ...fields, ...(upload ? ["(a file)"] : [])].join(" ")}`;
}

function callersOf(who: Audience | undefined): string {
  if (!who) return "Every device that is in";
  if (typeof who !== "string") return ["The host", ...who.hostOr.map((other) => `the table's ${other}`)].join(", or ");
  return {
    anyone: "Anyone, strangers too",
    host: "The host",
    phone: "A phone that is in",
    link: "The holder of a link",
  }[who];
}

function routeLists(): string {
  const lists = new Map<string, string[]>();
  for (const [name, route] of Object.entries<Route>(CONTRACT)) {
    const callers = callersOf(route.who);
    lists.set(callers, [...(lists.get(callers) ?? []), routeLine(name, route)]);
  }
  return [...lists].map(([callers, lines]) => `### ${callers}\n\n${lines.join("\n")}`).join("\n\n");
}

export function referencePage(): string {
  return `# Switches and routes

\`npm run manual\` writes this page from the declarations.

## Switches

These are the keys of a [house-rules file](rules.md#house-rules). The bold value is that of \`dementia\`, and of each
preset that is not named.

| Switch | Values | Means |
|---|---|---|
${SWITCH_NAMES.map(switchRow).join("\n")}

## Routes

A POST takes its fields as JSON, and the others take theirs in the query. \`?\` marks an optional field. A refusal is
\`{"error": {"code", "de", "en"}}\`. A WebSocket (WS) sends each view whole, as \`{"view": …}\`. The types and details are in \`hub/api/routes/\`.

Only [a device that is in](door.md) is answered. The header \`Knobel-Key\` carries a program's key, \`Knobel-Host\` the host's secret,
\`Knobel-Phone\` 32 or more hex digits that a phone made up, and \`Knobel-Keypad\` a keypad's token. A WebSocket gives them as
\`key\`, \`host\`, \`phone\` and \`keypad\`. An evening's \`:id\` is its
number, such as \`0042\`, or \`current\`.

${routeLists()}
`;
}
