import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { LEATHER, type Setup } from "../../../tournament/settings.ts";
import type { TournamentTable } from "../../../tournament/view.ts";
import { QrCode } from "../../kit/qr-code.tsx";
import { get } from "../../kit/request.ts";
import { EquipmentChoice } from "./equipment.tsx";
import { StrikeSheet } from "./scorer.tsx";
import { command, hub, labelFor } from "./state.ts";
import { Sure } from "./sure.tsx";
import type { Shown } from "./table-card.tsx";
import { words } from "./words.ts";

/** A choice among players that falls back to the first when the chosen one drops out of it. */
function usePlayer(label: string, players: readonly string[]) {
  const chosen = useSignal("");
  const player = players.includes(chosen.value) ? chosen.value : (players[0] ?? "");
  const field = (
    <label class="field grow">
      {label}
      <select value={player} onChange={(event) => (chosen.value = event.currentTarget.value)}>
        {players.map((name) => (
          <option key={name} value={name}>
            {labelFor(name)}
          </option>
        ))}
      </select>
    </label>
  );
  return [player, field] as const;
}

export function Correction({ table }: { table: TournamentTable }) {
  const t = words.value;
  const [from, fromField] = usePlayer(
    t.from,
    table.players.filter((player) => table.losers.includes(player)),
  );
  const [to, toField] = usePlayer(
    t.to,
    table.players.filter((player) => player !== from),
  );
  if (!from) return null;
  return (
    <fieldset class="row mend">
      <legend>{t.wrongStrike}</legend>
      {fromField}
      {toField}
      <button type="button" onClick={() => command("correct", { table: table.id, from, to })}>
        {t.move}
      </button>
    </fieldset>
  );
}

function Withdrawal({ table: { players, quit, gone } }: { table: TournamentTable }) {
  const t = words.value;
  const [player, field] = usePlayer(
    t.name,
    players.filter((name) => !quit.includes(name) && !gone.includes(name)),
  );
  if (!player) return null;
  return (
    <fieldset class="row mend">
      <legend>{t.leaving}</legend>
      {field}
      <Sure
        label={t.withdraw}
        question={t.withdrawSure(labelFor(player))}
        onYes={() => command("withdraw", { player })}
      />
    </fieldset>
  );
}

function Links({ place, setup }: { place: number; setup: Setup }) {
  const t = words.value;
  const token = useSignal("");
  useEffect(() => {
    void get<{ token: string }>(`/api/tables/${place}/keypad`).then((answer) => (token.value = answer?.token ?? ""));
  }, [place]);
  const { kind } = setup.equipment[place] ?? LEATHER;
  const links = [
    kind !== "leather" && [t.display, `/?place=${place}`],
    kind === "leather" && token.value && [t.scorer, `/tournament#keypad=${token.value}`],
    kind === "keypad" && token.value && [t.keypad, `/keypad?place=${place}#keypad=${token.value}`],
  ].filter((link) => Array.isArray(link));
  return (
    <div class="table-links">
      {links.map(([name = "", path]) => (
        <a key={path} href={path} target="_blank" rel="noopener">
          <QrCode text={`${hub.value?.address}${path}`} label="" />
          {name}
        </a>
      ))}
    </div>
  );
}

/** All that the organiser may have to do about one table in play. */
export function Organise({ setup, ...shown }: Shown & { setup: Setup }) {
  const { table } = shown;
  return (
    <>
      <StrikeSheet {...shown} />
      {shown.playsFor === undefined && <Correction table={table} />}
      <Withdrawal table={table} />
      <fieldset class="stack mend">
        <legend>{words.value.playsWith(table.place)}</legend>
        <EquipmentChoice place={table.place} setup={setup} />
        <Links place={table.place} setup={setup} />
      </fieldset>
    </>
  );
}
