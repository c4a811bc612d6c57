import { wasSeen } from "../../../api/chronicle.ts";
import { Table } from "../../books/table.tsx";
import { luckPercent } from "../format.ts";
import type { Story } from "./stories.tsx";
import { words } from "./words.ts";

export const MOST_STANDINGS = 12;

export function Standings({ paper: { players, games, rounds, rules, evening } }: Story) {
  const t = words.value;
  const shown = [true, games > 0, !evening.byHand, !evening.byHand, rules.honecker !== "off", rounds > 0];
  const isShown = (_: unknown, column: number) => shown[column];
  const rows = players.slice(0, MOST_STANDINGS).map((player) => {
    const { label, gamesLost, halvesLost, schockOuts, honeckers } = player;
    return [label, gamesLost, halvesLost, schockOuts, honeckers, wasSeen(player) && luckPercent(player)].filter(
      isShown,
    );
  });
  return (
    <section>
      <h2>{t.standings}</h2>
      <Table columns={t.columns.filter(isShown)} rows={rows} />
      <p class="small">
        {players.length > MOST_STANDINGS && `… ${t.more(players.length - MOST_STANDINGS)}. `}
        {rounds > 0 && t.luckNote}
      </p>
    </section>
  );
}
