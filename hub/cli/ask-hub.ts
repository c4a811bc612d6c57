import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../shared/words/errors.ts";
import { type ErrorBody, Refused } from "../../shared/words/refused.ts";
import type { Input, Result, RouteName } from "../api/contract.ts";
import { CREDENTIAL_HEADERS } from "../api/route.ts";
import { type RunningHub, readSecret } from "../files/data-folder.ts";
import { localUrl } from "../http/addresses.ts";

const PATIENCE_MS = 10_000;
/** These read every journal of the club. */
const SLOW = /^\/api\/(merge|backup\/file)/;
const SLOW_PATIENCE_MS = 600_000;

/** Calls a route of the hub that runs on this data folder, as its host. */
export async function askHub<Name extends RouteName>(
  dataDir: string,
  running: RunningHub,
  name: Name,
  body?: Input<Name>,
) {
  const { host, port, pid } = running;
  const [method, path = ""] = name.split(" ");
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`${localUrl(host, port)}${path}`, {
      method,
      headers: { [CREDENTIAL_HEADERS.host]: readSecret(dataDir) ?? "", Connection: "close" },
      body: body instanceof Uint8Array ? new Uint8Array(body) : body && JSON.stringify(body),
      signal: AbortSignal.timeout(SLOW.test(path) ? SLOW_PATIENCE_MS : PATIENCE_MS),
    });
    answer = await response.json();
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw new Refused({
      de: `Der Hub (Prozess ${pid}, Port ${port}) antwortet nicht: ${messageOf(error)}. Starte ihn neu.`,
      en: `The hub (process ${pid}, port ${port}) does not answer: ${messageOf(error)}. Restart it.`,
    });
  }
  if (!response.ok) throw new Refused((answer as ErrorBody).error);
  return answer as Result<Name>;
}

/** Waits for a hub that starts anew after a merge, so that the next command finds the joined club. */
export async function whenReopened(dataDir: string, running: RunningHub): Promise<void> {
  for (let waitedMs = 0; waitedMs < 3 * PATIENCE_MS; waitedMs += await sleep(100, 100)) {
    const state = await askHub(dataDir, running, "GET /api/backup").catch(() => undefined);
    if (state && !state.reopening) return;
  }
}
