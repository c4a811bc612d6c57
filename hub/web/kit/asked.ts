import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Texts } from "../../../shared/words/language.ts";
import type { GetPath, Input, Result } from "../../api/contract.ts";
import { tryGet } from "./hub/request.ts";

const WHILE_READING_MS = 250;
const AFTER_FAILURE_MS = 3000;
const REFRESH_MS = 30_000;

const changes = signal(0);

/** For after a command: every view is asked for again. It hands the command's answer on. */
export function noteChange<Answer>(answer?: Answer): Answer | undefined {
  changes.value++;
  return answer;
}

interface Asked<View> {
  readonly view?: View;
  readonly refusal?: Texts;
}

/** A view of the books, asked for again while it grows and after each change. It outlasts a laptop that is away. */
export function useAsked<Path extends GetPath>(path: Path, input: Input<`GET ${Path}`>): Asked<Result<`GET ${Path}`>> {
  const asked = useSignal<Asked<Result<`GET ${Path}`>>>({});
  useEffect(() => {
    let timer: number | undefined;
    let wanted = true;
    async function ask(): Promise<void> {
      const got = await tryGet(path, input);
      if (!wanted) return;
      const isAway = !got.ok && got.error.code === "unreachable";
      asked.value = got.ok ? { view: got.value } : { view: isAway ? asked.peek().view : undefined, refusal: got.error };
      const isGrowing = got.ok && (got.value as { pending?: number }).pending;
      timer = setTimeout(ask, isGrowing ? WHILE_READING_MS : isAway ? AFTER_FAILURE_MS : REFRESH_MS);
    }
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(input), changes.value]);
  return asked.value;
}
