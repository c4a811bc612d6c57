import "./odds.css";
import { escapeChance, hasOdds } from "../../../shared/odds/escape.ts";
import type { TableView } from "../../api/table.ts";
import { useLater } from "../kit/later.ts";
import { voiceOf } from "../scene/table.ts";
import { percent, words } from "./words.ts";

/** The chance that the player at the cup escapes being lowest. It shows nothing unless the table has asked for odds. */
export function EscapeOdds({ table }: { table: TableView }) {
  const { position, showOdds } = table;
  const odds = useLater(() => (showOdds ? escapeChance(position) : undefined), [position, showOdds]);
  const t = words.value;
  if (showOdds && !hasOdds(position.rules)) return <p class="odds-assumes">{t.noOdds}</p>;
  if (!odds) return null;
  const label = voiceOf(table).call(odds.player);
  return (
    <aside class="stack escape-odds" aria-label={t.escapes(label)}>
      <p class="escape-odds-figure">
        <span>{t.escapes(label)}</span> <strong>{percent(odds.chance)}</strong>
      </p>
      <div class="escape-odds-bar">
        <div style={{ transform: `scaleX(${odds.chance})` }} />
      </div>
      <p class="odds-assumes">{t.assumes(odds.chooses, odds.toCome > 0)}</p>
    </aside>
  );
}
