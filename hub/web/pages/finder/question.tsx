import type { Question } from "../../../../shared/finder/finder.ts";
import { turnsOf } from "../../../../shared/finder/scene.ts";
import { ASKS, type Ask } from "../../../../shared/finder/situations.ts";
import { DiceRow } from "../../books/dice.tsx";
import { Deckel } from "../../kit/pieces/deckel.tsx";
import { nameOf, words } from "./words.ts";

/** With more answers than this, the unlikely ones go into a list. */
const MOST_BUTTONS = 5;
const LIKELY = 0.02;

function Scene({ ask, rules }: Question) {
  const { lines, piles }: Ask = ASKS[ask];
  if (!lines) return null;
  return (
    <div class="scene">
      {turnsOf(lines(rules)).map(({ player, throws }, seat) => (
        <p key={player}>
          <b>{nameOf(player)}</b>
          {throws.map(({ dice, keep }, nth) => (
            <DiceRow
              key={nth}
              dice={dice}
              held={(at) => keep[at] === "h"}
              class={nth < throws.length - 1 ? "earlier" : ""}
            />
          ))}
          {piles && (
            <span class="chips">
              {piles.chips[seat]} <Deckel />
            </span>
          )}
        </p>
      ))}
      {piles && (
        <p>
          <b>{words.value.stock}</b>
          <span class="chips">
            {piles.stock} <Deckel />
          </span>
        </p>
      )}
    </div>
  );
}

export function QuestionCard({ question, onAnswer }: { question: Question; onAnswer(answer: string): void }) {
  const t = words.value;
  const { ask, options, answer } = question;
  const [text, said] = t.asks[ask];
  const say = (one: string) => (typeof said === "function" ? said(one) : said[one]);
  const all = [...options.keys()].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const listed = typeof said === "function" ? all : Object.keys(said).filter((one) => options.has(one));
  const isButton = (one: string) => all.length <= MOST_BUTTONS || one === answer || (options.get(one) ?? 0) > LIKELY;
  return (
    <fieldset class="card stack question" data-ask={ask} aria-label={text}>
      <Scene {...question} />
      <h3>{text}</h3>
      <div class="row">
        {listed.filter(isButton).map((one) => (
          <button key={one} type="button" aria-pressed={one === answer} onClick={() => onAnswer(one)}>
            {say(one)}
          </button>
        ))}
        {!listed.every(isButton) && (
          <select aria-label={text} value="" onChange={(event) => onAnswer(event.currentTarget.value)}>
            <option value="">{t.other}</option>
            {listed.map((one) => (
              <option key={one} value={one}>
                {say(one)}
              </option>
            ))}
          </select>
        )}
      </div>
    </fieldset>
  );
}
