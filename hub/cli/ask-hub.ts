import { messageOf } from "../../shared/words/errors.ts";
import { type ErrorBody, Refused } from "../../shared/words/refused.ts";
import type { Input, Result, RouteName } from "../api/contract.ts";
import { CREDENTIAL_HEADERS } from "../api/route.ts";
import { type RunningHub, readSecret } from "../files/data-folder.ts";
import { localUrl } from "../http/addresses.ts";

const PATIENCE_MS = 10_000;

/** Calls a route of the hub that runs on this data folder, as its host. */
export async function askHub<Name extends RouteName>(
  dataDir: string,
  running: RunningHub,
  name: Name,
  body?: Input<Name>,
) {
  const { host, port, pid } = running;
  const [method, path] = name.split(" ");
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`${localUrl(host, port)}${path}`, {
      method,
      headers: { [CREDENTIAL_HEADERS.host]: readSecret(dataDir) ?? "", Connection: "close" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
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
