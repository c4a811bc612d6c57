// A command reaches a data folder through its hub while that runs, and in its files otherwise.

import { messageOf } from "../../shared/words/errors.ts";
import { type ErrorBody, Refused } from "../../shared/words/refused.ts";
import type { Input, Result, RouteName } from "../api/contract.ts";
import { CREDENTIAL_HEADERS } from "../api/route.ts";
import { swap } from "../backup/restore.ts";
import { lockDataFolder, readRunning, readSecret } from "../files/data-folder.ts";
import { localUrl } from "../http/addresses.ts";

const PATIENCE_MS = 10_000;
/** These read every journal of the club. */
const SLOW = /^\/api\/(merge|backup\/file)/;
const SLOW_PATIENCE_MS = 600_000;

/** Gives how to call the routes of the folder's hub as its host, if one is running. */
export async function hubOn(data: string) {
  const running = await readRunning(data);
  if (!running) return undefined;
  const { host, port, pid } = running;
  function silence(error: unknown): never {
    throw new Refused({
      de: `Der Hub (Prozess ${pid}, Port ${port}) antwortet nicht: ${messageOf(error)}. Starte ihn neu.`,
      en: `The hub (process ${pid}, port ${port}) does not answer: ${messageOf(error)}. Restart it.`,
    });
  }
  return async <Name extends RouteName>(name: Name, body?: Input<Name>) => {
    const [method, path = ""] = name.split(" ");
    const response = await fetch(`${localUrl(host, port)}${path}`, {
      method,
      headers: { [CREDENTIAL_HEADERS.host]: readSecret(data) ?? "", Connection: "close" },
      body: body instanceof Uint8Array ? new Uint8Array(body) : body && JSON.stringify(body),
      signal: AbortSignal.timeout(SLOW.test(path) ? SLOW_PATIENCE_MS : PATIENCE_MS),
    }).catch(silence);
    const answer = await response.json().catch(silence);
    if (!response.ok) throw new Refused((answer as ErrorBody).error);
    return answer as Result<Name>;
  };
}

/** Keeps every hub out of the folder meanwhile. A restore or merge that a power cut interrupted is finished first. */
export async function inFiles<Outcome>(data: string, work: () => Outcome): Promise<Awaited<Outcome>> {
  const unlock = await lockDataFolder(data);
  try {
    swap(data);
    return await work();
  } finally {
    await unlock();
  }
}
