import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Input } from "../../../api/contract.ts";
import type { LeagueView } from "../../../api/league.ts";
import type { Answer } from "../../kit/hub/request.ts";
import { tryGet } from "../../kit/hub/request.ts";

const WHILE_READING_MS = 300;
const REFRESH_MS = 30_000;

/** The table, asked for again while it grows and whenever `changes` does. */
export function useLeague(asked: Input<"GET /api/chronicle/league">, changes = ""): Answer<LeagueView> | undefined {
  const answer = useSignal<Answer<LeagueView>>();
  useEffect(() => {
    let timer: number | undefined;
    let wanted = true;
    async function ask(): Promise<void> {
      const got = await tryGet("/api/chronicle/league", asked);
      if (!wanted) return;
      answer.value = got;
      timer = setTimeout(ask, got.ok && got.value.pending > 0 ? WHILE_READING_MS : REFRESH_MS);
    }
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked.season, asked.duels, changes]);
  return answer.value;
}
