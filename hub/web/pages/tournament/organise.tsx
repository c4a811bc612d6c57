import { entrantLabel, LEATHER, type Setup } from "../../../api/tournament-setup.ts";
import { Button } from "../../kit/controls/button.tsx";
import { Sure } from "../../kit/controls/sure.tsx";
import { post } from "../../kit/hub/request.ts";
import { QrLink, useKeypadToken } from "../../seat/links.tsx";
import type { Shown } from "../../tournament/table-card.tsx";
import { words } from "../../tournament/words.ts";
import { EquipmentChoice } from "./equipment.tsx";
import { usePlayerField } from "./player-field.tsx";
import { StrikeSheet } from "./scorer.tsx";

export function Correction({ table, setup }: Shown) {
  const t = words.value;
  const losers = table.players.filter((player) => table.losers.includes(player));
  const from = usePlayerField(t.from, losers, setup);
  const others = (table.sat ?? []).filter((player) => player !== from.player);
  const to = usePlayerField(t.to, others, setup);
  if (table.losers.length === 0) return null;
  async function move(): Promise<void> {
    const strike = { table: table.id, half: table.losers.lastIndexOf(from.player), from: from.player, to: to.player };
    if (!(await post("/api/tournament/correct", strike))) return;
    from.clear();
    to.clear();
  }
  return (
    <fieldset class="row field-row mend">
      <legend>{t.wrongStrike}</legend>
      {from.field}
      {to.field}
      <Button label={t.move} disabled={!from.player || !to.player} onClick={move} />
    </fieldset>
  );
}

function Withdrawal({ table: { players, quit, gone, losers }, playsFor, setup }: Shown) {
  const t = words.value;
  // At a final table, a half's loser has left already.
  const out = [...quit, ...gone, ...(playsFor === undefined ? [] : losers)];
  const staying = players.filter((name) => !out.includes(name));
  const { player, field } = usePlayerField(t.name, staying, setup);
  return (
    <fieldset class="row field-row mend">
      <legend>{t.leaving}</legend>
      {field}
      {player && (
        <Sure
          label={t.withdraw}
          question={(playsFor === undefined ? t.withdrawSure : t.withdrawFromFinal)(entrantLabel(setup, player))}
          onYes={() => post("/api/tournament/withdraw", { player })}
        />
      )}
    </fieldset>
  );
}

function Links({ place, setup }: { place: number; setup: Setup }) {
  const t = words.value;
  const token = useKeypadToken(place);
  const { kind } = setup.equipment[place] ?? LEATHER;
  return (
    <div class="qr-links">
      {kind !== "leather" && <QrLink path={`/?place=${place}`} name={t.display} />}
      {kind === "leather" && token && <QrLink path={`/tournament#keypad=${token}`} name={t.scorer} />}
      {kind === "keypad" && token && <QrLink path={`/keypad#keypad=${token}`} name={t.keypad} />}
      {kind !== "leather" && <QrLink path={`/host?place=${place}`} name={t.host} />}
    </div>
  );
}

/** All that the organiser may have to do about one table in play. */
export function Organise(shown: Shown) {
  const { table, setup } = shown;
  return (
    <>
      <StrikeSheet {...shown} />
      {shown.playsFor === undefined && <Correction {...shown} />}
      <Withdrawal {...shown} />
      <fieldset class="stack mend">
        <legend>{words.value.playsWith(table.place)}</legend>
        <EquipmentChoice place={table.place} setup={setup} />
        <Links place={table.place} setup={setup} />
      </fieldset>
    </>
  );
}
