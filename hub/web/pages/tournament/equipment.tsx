import type { Input } from "../../../api/contract.ts";
import { LEATHER, type Setup } from "../../../api/tournament-setup.ts";
import { Button } from "../../kit/controls/button.tsx";
import { Select } from "../../kit/controls/form.tsx";
import { allCups } from "../../kit/hub/hub-view.ts";
import { post } from "../../kit/hub/request.ts";
import { CupIcon } from "../../kit/pieces/cup.tsx";
import { words } from "../../tournament/words.ts";

export function EquipmentChoice({ place, setup }: { place: number; setup: Setup }) {
  const t = words.value;
  const { kind, cups } = setup.equipment[place] ?? LEATHER;
  const taken = Object.values(setup.equipment).flatMap((equipment) => equipment.cups);
  const offered = allCups().filter(({ id }) => cups.includes(id) || !taken.includes(id));
  const paired = cups.filter((id) => offered.some((cup) => cup.id === id));
  const equip = (change: Partial<Input<"POST /api/tournament/equip">>) =>
    post("/api/tournament/equip", { place, kind, cups: paired, ...change });
  return (
    <>
      <Select bare label={t.playsWith(place)} value={kind} options={t.equipment} onChoose={(kind) => equip({ kind })} />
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
          <Button icon="plus" label={t.newVirtualCup} class="quiet" onClick={() => equip({ virtualCup: true })} />
          {cups.length === 0 && <p class="muted">{t.noCups}</p>}
        </div>
      )}
    </>
  );
}
