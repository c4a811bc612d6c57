// A table that plays with leather needs one tap a half.

import "./leather.css";
import { isIn, seatOf } from "../../../shared/rules/position.ts";
import { resultOf } from "../../../shared/rules/result.ts";
import { resultName } from "../../../shared/words/results.ts";
import { Check } from "../kit/controls/form.tsx";
import { post } from "../kit/hub/request.ts";
import { Dice } from "../kit/pieces/die.tsx";
import { isJule, voiceOf } from "../scene/table.ts";
import { words as sceneWords } from "../scene/words.ts";
import type { AtTable } from "./controls.ts";
import { words } from "./words.ts";

const CALLS = { honecker: [2, 2, 1], schockOut: [1, 1, 1] } as const;

/** One player's buttons: the lost half, and the two throws that deserve their noise. */
export function LeatherButtons({ table, player, credentials }: AtTable & { player: string }) {
  const t = words.value;
  const { id, place, position, lostHalves, entry } = table;
  const seat = seatOf(position, player);
  if (!seat || !position.round || !isIn(position, seat)) return null;
  const voice = voiceOf(table);
  const lost = t.hasLost(position.finalists !== null, isJule(table));
  const seen = { table: id, lost: lostHalves.length };
  const calls = position.rules.honecker === "off" ? (["schockOut"] as const) : (["honecker", "schockOut"] as const);
  return (
    <div class="leather-buttons">
      <button
        type="button"
        class="primary"
        aria-label={`${voice.call(player)} ${lost}`}
        onClick={() => post("/api/tables/:place/concede", { place, player, seen }, credentials)}
      >
        {lost}
      </button>
      {calls.map((what) => {
        const label = `${voice.call(player)}: ${resultName(voice, resultOf(position.rules, CALLS[what], true))}`;
        return (
          <button
            key={what}
            type="button"
            class="quiet"
            aria-label={label}
            title={label}
            onClick={() => post("/api/tables/:place/call", { place, player, what, seen: entry }, credentials)}
          >
            <Dice faces={CALLS[what]} />
          </button>
        );
      })}
    </div>
  );
}

export function LeatherSheet(props: AtTable) {
  const { position } = props.table;
  const { call } = voiceOf(props.table);
  return (
    <section class="card stack leather-sheet">
      <h2>{sceneWords.value.whoHasIt(position.finalists !== null, isJule(props.table))}</h2>
      {position.seats
        .filter((seat) => isIn(position, seat))
        .map(({ name }) => (
          <div key={name}>
            <b>{call(name)}</b>
            <LeatherButtons {...props} player={name} />
          </div>
        ))}
    </section>
  );
}

export function LeatherSwitch({ table }: AtTable) {
  const { place, leather, position } = table;
  const t = words.value;
  if (position.format.kind !== "games") return null;
  const label = t.leather(isJule(table));
  return (
    <Check
      label={leather === "nextHalf" ? `${label} ${t.fromNextHalf}` : label}
      checked={leather !== "off"}
      onTick={(on) => post("/api/tables/:place/leather", { place, on })}
    />
  );
}
