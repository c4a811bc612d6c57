import { useState } from "preact/hooks";
import { entrantLabel, type Setup } from "../../../api/tournament-setup.ts";
import { Select } from "../../kit/controls/form.tsx";

/** A choice among players. Nobody is chosen at first, nor after `clear`, so a stray tap on its button does nothing. */
export function usePlayerField(label: string, players: readonly string[], setup: Setup) {
  const [chosen, choose] = useState("");
  const player = players.includes(chosen) ? chosen : "";
  const nameOf = (name: string) => (name ? entrantLabel(setup, name) : "–");
  const field = (
    <Select<string> label={label} value={player} options={["", ...players]} nameOf={nameOf} onChoose={choose} />
  );
  return { player, field, clear: () => choose("") };
}
