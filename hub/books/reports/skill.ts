import type { Choices, ChoicesView } from "../../api/chronicle.ts";
import type { Sitting } from "../sittings.ts";
import type { Judged } from "../summaries/choices.ts";
import { standingsOf } from "./standings.ts";

/** What everyone's choices have cost, over those of the evenings that have been judged. */
export function skillOf(sittings: readonly Sitting[], judged: ReadonlyMap<string, Judged>): ChoicesView["players"] {
  const sums = new Map<string, Choices>();
  for (const { id, seats } of sittings) {
    for (const { name, choices, slips, cost } of judged.get(id)?.players ?? []) {
      const key = seats.get(name)?.who.key ?? "";
      const sum = sums.get(key) ?? { choices: 0, slips: 0, cost: 0 };
      sums.set(key, { choices: sum.choices + choices, slips: sum.slips + slips, cost: sum.cost + cost });
    }
  }
  const players = standingsOf(sittings).flatMap(({ key, label }) => {
    const sum = sums.get(key);
    return sum ? { key, label, ...sum } : [];
  });
  return players.sort((a, b) => a.cost / a.choices - b.cost / b.choices);
}
