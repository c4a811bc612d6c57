// Which part of the club's past the three tabs show. It stands in the address, which the tabs carry along.

import { computed, signal } from "@preact/signals";
import type { EveningLine, SpansView } from "../../api/chronicle.ts";
import { dateOf } from "./format.ts";
import { words } from "./words.ts";

const query = signal(location.search);
addEventListener("popstate", () => (query.value = location.search));

/** `season` is a year or `all`. With neither, each tab has its own beginning. */
export const span = computed(() => {
  const asked = new URLSearchParams(query.value);
  const evening = asked.get("evening") ?? undefined;
  return { evening, season: evening ? undefined : (asked.get("season") ?? undefined) };
});

/** `choice` is such as `season=2026`. */
export function show(choice: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", `?${choice}`);
  query.value = location.search;
}

function kindOf({ id, struck, closed, kind }: EveningLine): string {
  const t = words.value;
  if (struck) return t.struck;
  if (!closed) return t.running;
  return kind === "tournament" ? t.tournament : t.evening(Number(id));
}

export function SpanChooser({ spans: { evenings, seasons }, choice }: { spans: SpansView; choice: string }) {
  const t = words.value;
  const years = [...new Set([...seasons, ...evenings.map(({ season }) => season)])].sort((a, b) => (b ?? 0) - (a ?? 0));
  return (
    <select aria-label={t.span} value={choice} onChange={(event) => show(event.currentTarget.value)}>
      <option value="season=all">{t.allTime}</option>
      {years.map((year) => (
        <optgroup key={year} label={String(year ?? dateOf(null))}>
          {year !== null && <option value={`season=${year}`}>{t.season(year)}</option>}
          {evenings
            .filter(({ season }) => season === year)
            .reverse()
            .map((line) => (
              <option key={line.id} value={`evening=${line.id}`}>{`${dateOf(line.opened)} · ${kindOf(line)}`}</option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}
