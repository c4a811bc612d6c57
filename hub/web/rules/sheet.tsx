import "./rules.css";
import "./sheet.css";
import { makeHouseRules, matters, ownRules } from "../../../shared/rules/house-rules.ts";
import type { Dice } from "../../../shared/rules/position.ts";
import { resultOf } from "../../../shared/rules/result.ts";
import type { Rules, Switch } from "../../../shared/rules/switches.ts";
import { chipCount, resultName } from "../../../shared/words/results.ts";
import { DiceRow } from "../books/dice.tsx";
import { PrintButton } from "../books/parts.tsx";
import { ClubSign } from "../identity/club-name.tsx";
import { screenVoice } from "../identity/identity.ts";
import { language, say } from "../kit/language.ts";
import { GROUPS, sentenceOn } from "./sentences.ts";
import { words } from "./words.ts";

/** The best throw of each kind, and with it the worst where there is a range. */
const EXAMPLES = ["111", "221", "421", "611", "511", "411", "311", "211", "666 222", "654 321", "665 221"];

/** The sheet is one page, so it names these only where a club plays them. */
const GOES_WITHOUT_SAYING: readonly Switch[] = [
  "gameStarter",
  "finalStarter",
  "starterChoosesDark",
  "sixesFirstThrowOnly",
  "jule421Top",
  "jule421ByHand",
  "plainBySum",
];

const diceIn = (digits: string): Dice => [Number(digits[0]), Number(digits[1]), Number(digits[2])];

/** The engine itself ranks the examples, so the sheet cannot disagree with the referee. */
function Ranking({ rules }: { rules: Rules }) {
  const t = words.value;
  const voice = screenVoice(rules);
  const rows = EXAMPLES.map((example) => {
    const [best = "", worst] = example.replace(" 221", rules.top221 > 0 ? " 322" : " 221").split(" ");
    return { best, worst, result: resultOf(rules, diceIn(best), true) };
  })
    .filter(({ result, worst }) => result.kind !== "number" || worst)
    .sort((a, b) => b.result.rank - a.result.rank);
  return (
    <table class="ranking">
      <caption>{t.ranking}</caption>
      <tbody>
        {rows.map(({ best, worst, result }) => (
          <tr key={best}>
            <td>
              <DiceRow dice={diceIn(best)} />
            </td>
            <th scope="row">
              {result.kind === "number" ? t.number : resultName(voice, result).replace(/ \d{3}$/, "")}
              {worst && <small>{` ${best}–${worst}`}</small>}
            </th>
            <td>
              {result.kind === "schockOut" && rules.schockOut === "sharp" ? t.all : chipCount(voice, result.chips)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One page for the wall. */
export function Sheet({ rules }: { rules: Rules }) {
  const t = words.value;
  const own = ownRules(rules);
  // A starter who chooses may stop unseen, whatever the others must do.
  const isUnspoken = (key: Switch) =>
    GOES_WITHOUT_SAYING.includes(key) || (key === "standUnseen" && rules.starterChoosesDark);
  const isSaid = (key: Switch) => matters(rules, key) && (own.includes(key) || !isUnspoken(key));
  return (
    <article class="card stack sheet">
      <header>
        <ClubSign />
        <h2>{t.sheet}</h2>
        <p class="muted">{t.after(t.presets[rules.extends], own.length)}</p>
      </header>
      <p>{t.basics}</p>
      <div class="rule-groups">
        <Ranking rules={rules} />
        {GROUPS.map(({ heading, keys }) => (
          <section key={heading.en}>
            <h3>{say(heading)}</h3>
            <ul class="bullets">
              {keys.filter(isSaid).map((key) => (
                <li key={key} class={own.includes(key) ? "own" : ""}>
                  {sentenceOn(rules, key, language.value)}
                  {key === "widow" && rules.widow !== "off" && ` ${t.wig}`}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </article>
  );
}

export function SheetButtons({ rules }: { rules: Rules }) {
  const t = words.value;
  const file = `data:application/json,${encodeURIComponent(`${JSON.stringify(makeHouseRules(rules), null, 2)}\n`)}`;
  return (
    <>
      <PrintButton />
      <a class="button quiet" href={file} download="house-rules.json">
        {t.save}
      </a>
    </>
  );
}
