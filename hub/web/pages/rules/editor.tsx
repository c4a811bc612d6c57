import "../../rules/rules.css";
import { useRef } from "preact/hooks";
import { makeHouseRules, matters, ownRules, withoutClashes } from "../../../../shared/rules/house-rules.ts";
import { MAX_CHIPS, type Rules, type Switch } from "../../../../shared/rules/switches.ts";
import { post } from "../../kit/hub/request.ts";
import { language, say } from "../../kit/language.ts";
import { GROUPS, sentenceFor, sentencesOf } from "../../rules/sentences.ts";

type Value = Rules[Switch];

/** A throw is rarely worth more than a whole stock; a file can say more. */
const MOST_WORTH = 15;

function valuesOf(key: Switch, now: Value): Value[] {
  const { n, ...named } = sentencesOf(key);
  const most = !n ? 0 : key === "chips" || key === "finalChips" ? MAX_CHIPS : MOST_WORTH;
  const listed = Object.keys(named).map((text) => (/^(true|false|\d+)$/.test(text) ? JSON.parse(text) : text));
  return [...new Set([...listed, ...Array.from({ length: most }, (_, at) => at + 1), now])];
}

/** A final follows the stock unless it differs already, and a switch that has lost its meaning goes off. */
function changed(rules: Rules, key: Switch, value: Value): Rules {
  const next = { ...rules, [key]: value };
  const finalChips = key === "chips" && rules.finalChips === rules.chips ? next.chips : next.finalChips;
  return withoutClashes({ ...next, finalChips });
}

/** The lobby's rules as sentences, each of which the host can swap for another. Those off the preset are marked. */
export function RulesEditor({ rules }: { rules: Rules }) {
  // On slow Wi-Fi a second change must build on the first, not on the view from before it.
  const pending = useRef<Rules | null>(null);
  if (JSON.stringify(pending.current) === JSON.stringify(rules)) pending.current = null;

  async function change(key: Switch, value: Value): Promise<void> {
    const next = changed(pending.current ?? rules, key, value);
    pending.current = next;
    if (!(await post("/api/lobby/rules", makeHouseRules(next)))) pending.current = null;
  }

  const choice = (key: Switch) => {
    const values = valuesOf(key, rules[key]);
    const sentence = sentenceFor(key, rules[key], language.value);
    return (
      <label key={key} class={`rule-choice ${ownRules(rules).includes(key) ? "house-rule" : ""}`}>
        <span aria-hidden="true">{sentence}</span>
        <select
          name={key}
          aria-label={`${say({ de: "Regel", en: "Rule" })}: ${sentence}`}
          value={values.indexOf(rules[key])}
          onChange={({ currentTarget }) => change(key, values[Number(currentTarget.value)] ?? rules[key])}
        >
          {values.map((value, at) => (
            <option key={at} value={at}>
              {sentenceFor(key, value, language.value)}
            </option>
          ))}
        </select>
      </label>
    );
  };

  return (
    <div class="rule-groups">
      {GROUPS.map(({ heading, keys }) => (
        <fieldset key={heading.en} class="stack">
          <legend>{say(heading)}</legend>
          {keys.filter((key) => matters(rules, key)).map(choice)}
        </fieldset>
      ))}
    </div>
  );
}
