import type { Choices, ChoicesView } from "../../api/chronicle.ts";
import type { ClubEvening } from "../club-evenings.ts";
import type { Judged } from "../summaries/choices.ts";
import { standingsOf } from "./standings.ts";

/** What everyone's choices have cost, over those of the evenings that have been judged. */
export function skillOf(
  clubEvenings: readonly ClubEvening[],
  judged: ReadonlyMap<string, Judged>,
): ChoicesView["players"] {
  const sums = new Map<string, Choices>();
  for (const { id, seats } of clubEvenings) {
    for (const { name, choices, slips, cost } of judged.get(id)?.players ?? []) {
      const key = seats.get(name)?.who.key ?? "";
      const sum = sums.get(key) ?? { choices: 0, slips: 0, cost: 0 };
      sums.set(key, { choices: sum.choices + choices, slips: sum.slips + slips, cost: sum.cost + cost });
    }
  }
  const players = standingsOf(clubEvenings).flatMap(({ key, label }) => {
    const sum = sums.get(key);
    return sum ? { key, label, ...sum } : [];
  });
  return players.sort((a, b) => a.cost / a.choices - b.cost / b.choices);
}
