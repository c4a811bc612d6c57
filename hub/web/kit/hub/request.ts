import type { ErrorBody } from "../../../../shared/words/refused.ts";
import type { GetPath, Input, PostPath, Result, UploadPath } from "../../../api/contract.ts";
import { LIMITS } from "../../../api/limits.ts";
import type { Credentials } from "../../../api/route.ts";
import { CREDENTIAL_HEADERS } from "../../../api/route.ts";
import { notify } from "../controls/notices.tsx";
import { addressOf, fill } from "./address.ts";
import { hostSecret } from "./host-secret.ts";

export type Answer<Value> = { readonly ok: true; readonly value: Value } | ({ readonly ok: false } & ErrorBody);

/** On bad Wi-Fi a request can hang for minutes, and its button with it. */
const PATIENCE_MS = 15_000;
/** A slow line takes minutes to fetch Espruino. */
const LONG_PATIENCE_MS = 600_000;

export const UNREACHABLE: ErrorBody["error"] = {
  code: "unreachable",
  de: "Der Hub antwortet nicht. Versuch es gleich noch einmal.",
  en: "The hub does not answer. Try again in a moment.",
};

/** The headers that say who is asking; the host, unless told otherwise. */
function credentialHeaders(credentials: Credentials = { host: hostSecret.peek() }): Record<string, string> {
  const given = (["host", "phone", "keypad"] as const).filter((who) => credentials[who]);
  // A header cannot carry every character that someone can type into the host's form.
  const safe = (text: string) => text.replace(/[^ -~]/g, "?");
  return Object.fromEntries(given.map((who) => [CREDENTIAL_HEADERS[who], safe(credentials[who] ?? "")]));
}

async function send<Value>(
  address: string,
  init: RequestInit,
  credentials?: Credentials,
  patienceMs = PATIENCE_MS,
): Promise<Answer<Value>> {
  const giveUp = new AbortController();
  const { body } = init;
  const bytes = body instanceof Blob ? body.size : String(body).length;
  // A file takes its time on a pub's Wi-Fi. The hub ends an upload that stands still.
  const timer = setTimeout(() => giveUp.abort(), bytes > LIMITS.requestBytes ? LIMITS.uploadMs : patienceMs);
  try {
    const headers = { ...credentialHeaders(credentials), ...init.headers };
    const response = await fetch(address, { ...init, headers, signal: giveUp.signal });
    const [, name] = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "") ?? [];
    const value = name ? new File([await response.blob()], name) : await response.json();
    return response.ok ? { ok: true, value } : { ok: false, error: value.error ?? UNREACHABLE };
  } catch {
    return { ok: false, error: UNREACHABLE };
  } finally {
    clearTimeout(timer);
  }
}

/** Sends a command. It never rejects and shows nothing. */
export function tryPost<Path extends PostPath>(path: Path, input: Input<`POST ${Path}`>, credentials?: Credentials) {
  const [address, body] = fill(path, input);
  const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return send<Result<`POST ${Path}`>>(
    address,
    init,
    credentials,
    path === "/api/espruino" ? LONG_PATIENCE_MS : undefined,
  );
}

/** Like `tryPost`, for a question. */
export function tryGet<Path extends GetPath>(path: Path, input: Input<`GET ${Path}`>, credentials?: Credentials) {
  return send<Result<`GET ${Path}`>>(addressOf(path, input), {}, credentials);
}

function shown<Value>(answer: Answer<Value>): Value | undefined {
  if (answer.ok) return answer.value;
  notify(answer.error);
  return undefined;
}

const underWay = new Map<string, Promise<unknown>>();

/** People tap again when the hub is slow. The same command joins the one that is still under way. */
function once<Value>(command: unknown, send: () => Promise<Value>): Promise<Value> {
  const key = JSON.stringify(command);
  const answer = (underWay.get(key) as Promise<Value> | undefined) ?? send().finally(() => underWay.delete(key));
  underWay.set(key, answer);
  return answer;
}

/** Sends a command. A refusal is shown in the page's language, and gives undefined. */
export function post<Path extends PostPath>(path: Path, input: Input<`POST ${Path}`>, credentials?: Credentials) {
  return once([path, input], () => tryPost(path, input, credentials).then(shown));
}

let lastInOrder: Promise<unknown> = Promise.resolve();

/** Sends a command once the one before has been answered, also if it is the same again. */
export const postEachInOrder: typeof post = (path, input, credentials) => {
  const answer = lastInOrder.then(() => tryPost(path, input, credentials).then(shown));
  lastInOrder = answer;
  return answer;
};

/** Like `post`, in order: names typed quickly are seated as they were typed. */
export const postInOrder: typeof post = (path, input, credentials) =>
  once([path, input], () => postEachInOrder(path, input, credentials));

/** Like `post`, for a question. */
export function get<Path extends GetPath>(path: Path, input: Input<`GET ${Path}`>) {
  return tryGet(path, input).then(shown);
}

/** Posts text or a file's bytes as they are, since only the hub knows all the ways in which people save them. */
export function upload<Path extends UploadPath>(path: Path, body: string | File) {
  return send<Result<`POST ${Path}`>>(path, { method: "POST", body }).then(shown);
}

/** Saves a file that only the host may have, which a plain link could not ask for. False if it was refused. */
export async function download(path: "/api/backup"): Promise<boolean> {
  const file = await send<File>(path, { method: "POST" }, undefined, LIMITS.uploadMs).then(shown);
  if (!file) return false;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LONG_PATIENCE_MS);
  return true;
}
