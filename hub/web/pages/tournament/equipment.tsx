import type { Input } from "../../../api/contract.ts";
import type { Equipment } from "../../../api/tournament-setup.ts";
import { LEATHER, type Setup } from "../../../api/tournament-setup.ts";
import { Icon } from "../../kit/controls/icon.tsx";
import { post } from "../../kit/hub/request.ts";
import { CupIcon } from "../../kit/pieces/cup.tsx";
import { words } from "../../tournament/words.ts";
import { hub } from "./state.ts";

export function EquipmentChoice({ place, setup }: { place: number; setup: Setup }) {
  const t = words.value;
  const { kind, cups } = setup.equipment[place] ?? LEATHER;
  const taken = Object.values(setup.equipment).flatMap((equipment) => equipment.cups);
  const offered = hub.value?.cups.filter(({ id }) => cups.includes(id) || !taken.includes(id)) ?? [];
  const paired = cups.filter((id) => offered.some((cup) => cup.id === id));
  const equip = (change: Partial<Input<"POST /api/tournament/equip">>) =>
    post("/api/tournament/equip", { place, kind, cups: paired, ...change });
  return (
    <>
      <select
        aria-label={t.playsWith(place)}
        value={kind}
        onChange={(event) => equip({ kind: event.currentTarget.value as Equipment["kind"] })}
      >
        {Object.entries(t.equipment).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      {kind === "cups" && (
        <div class="row">
          {offered.map(({ id, name, colour }) => (
            <button
              key={id}
              type="button"
              aria-pressed={cups.includes(id)}
              onClick={() => equip({ cups: cups.includes(id) ? paired.filter((cup) => cup !== id) : [...paired, id] })}
            >
              <CupIcon colour={colour} /> {name}
            </button>
          ))}
          <button type="button" class="quiet" onClick={() => equip({ virtualCup: true })}>
            <Icon name="plus" /> {t.newVirtualCup}
          </button>
          {cups.length === 0 && <p class="muted">{t.noCups}</p>}
        </div>
      )}
    </>
  );
}
