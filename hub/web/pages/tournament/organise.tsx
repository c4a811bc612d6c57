import { entrantLabel, LEATHER, type Setup } from "../../../api/tournament-setup.ts";
import { Sure } from "../../kit/controls/sure.tsx";
import { post } from "../../kit/hub/request.ts";
import { QrLink, useKeypadToken } from "../../seat/links.tsx";
import type { Shown } from "../../tournament/table-card.tsx";
import { words } from "../../tournament/words.ts";
import { EquipmentChoice } from "./equipment.tsx";
import { usePlayerField } from "./player-field.tsx";
import { StrikeSheet } from "./scorer.tsx";
import { hub } from "./state.ts";

export function Correction({ table, setup }: Shown) {
  const t = words.value;
  const from = usePlayerField(
    t.from,
    table.players.filter((player) => table.losers.includes(player)),
    setup,
  );
  const to = usePlayerField(
    t.to,
    (table.sat ?? []).filter((player) => player !== from.player),
    setup,
  );
  if (table.losers.length === 0) return null;
  async function move(): Promise<void> {
    const strike = { table: table.id, half: table.losers.lastIndexOf(from.player), from: from.player, to: to.player };
    if (!(await post("/api/tournament/correct", strike))) return;
    from.clear();
    to.clear();
  }
  return (
    <fieldset class="row mend">
      <legend>{t.wrongStrike}</legend>
      {from.field}
      {to.field}
      <button type="button" disabled={!from.player || !to.player} onClick={move}>
        {t.move}
      </button>
    </fieldset>
  );
}

function Withdrawal({ table: { players, quit, gone, losers }, playsFor, setup }: Shown) {
  const t = words.value;
  // At a final table, a half's loser has left already.
  const out = [...quit, ...gone, ...(playsFor === undefined ? [] : losers)];
  const { player, field } = usePlayerField(
    t.name,
    players.filter((name) => !out.includes(name)),
    setup,
  );
  return (
    <fieldset class="row mend">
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
  const view = hub.value;
  if (!view) return null;
  return (
    <div class="qr-links">
      {kind !== "leather" && <QrLink hub={view} path={`/?place=${place}`} name={t.display} />}
      {kind === "leather" && token && <QrLink hub={view} path={`/tournament#keypad=${token}`} name={t.scorer} />}
      {kind === "keypad" && token && <QrLink hub={view} path={`/keypad#keypad=${token}`} name={t.keypad} />}
      {kind !== "leather" && <QrLink hub={view} path={`/host?place=${place}`} name={t.host} />}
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
