import type { ErrorBody } from "../../../../shared/words/refused.ts";
import type { GetPath, Input, PostPath, Result, UploadPath } from "../../../api/contract.ts";
import { LIMITS } from "../../../api/limits.ts";
import { CREDENTIAL_HEADERS, type Credentials } from "../../../api/route.ts";
import { notify, withdrawerOfRefusal } from "../controls/notices.tsx";
import { addressOf, fill } from "./address.ts";
import { entered, isShut } from "./entry.ts";
import { forgetChallenge, hostKey, prove } from "./host-key.ts";

export type Answer<Value> = { readonly ok: true; readonly value: Value } | ({ readonly ok: false } & ErrorBody);

/** On bad Wi-Fi a request can hang for minutes, and its button with it. */
const PATIENCE_MS = 15_000;
/** A slow line takes minutes to fetch Espruino, and a slow machine to compare ten years of books. */
const SLOW = /^\/api\/(espruino|merge|backup|restore)/;
const LONG_PATIENCE_MS = 600_000;
const patienceFor = (path: string) => (SLOW.test(path) ? LONG_PATIENCE_MS : undefined);

export const UNREACHABLE: ErrorBody["error"] = {
  code: "unreachable",
  de: "Der Laptop antwortet nicht. Versuch es gleich noch einmal.",
  en: "The laptop does not answer. Try again in a moment.",
};

/** Who is asking. Without any it is the host, if this browser is one of the host's. */
export type Asker = Pick<Credentials, "phone" | "keypad"> & { readonly host?: true };

interface Sent {
  readonly method: "GET" | "POST";
  readonly body?: string | File;
  readonly patienceMs?: number;
}

async function exchange<Value>(address: string, sent: Sent, asker: Asker, signal: AbortSignal): Promise<Answer<Value>> {
  const { method, body } = sent;
  const key = asker.host && hostKey.peek();
  const bytes = async () => new Uint8Array(await new Response(body).arrayBuffer());
  const proved = key ? await prove(key, method, address, await bytes()) : undefined;
  const given = { phone: asker.phone, keypad: asker.keypad, proof: proved?.proof };
  // A header cannot carry every character that an address can.
  const headers = (["phone", "keypad", "proof"] as const).flatMap((who): [string, string][] =>
    given[who] ? [[CREDENTIAL_HEADERS[who], given[who].replace(/[^ -~]/g, "?")]] : [],
  );
  const response = await fetch(address, {
    method,
    headers,
    signal,
    body: body === undefined ? body : (proved?.body ?? body),
  });
  if (!response.ok) return { ok: false, error: (await response.json()).error ?? UNREACHABLE };
  const received = new Uint8Array(await response.arrayBuffer());
  const answer = proved?.read(received) ?? received;
  const [, name] = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "") ?? [];
  return {
    ok: true,
    value: name ? new File([answer as Uint8Array<ArrayBuffer>], name) : JSON.parse(new TextDecoder().decode(answer)),
  };
}

async function sendAtOnce<Value>(address: string, sent: Sent, asker: Asker): Promise<Answer<Value>> {
  const { body = "", patienceMs = PATIENCE_MS } = sent;
  const giveUp = new AbortController();
  const bytes = typeof body === "string" ? body.length : body.size;
  // A file takes its time on a pub's Wi-Fi. The hub ends an upload that stands still.
  const timer = setTimeout(() => giveUp.abort(), bytes > LIMITS.requestBytes ? LIMITS.uploadMs : patienceMs);
  try {
    const answer = await exchange<Value>(address, sent, asker, giveUp.signal);
    if (answer.ok || answer.error.code !== "staleProof" || !asker.host) return answer;
    // The hub has restarted, and has done nothing.
    forgetChallenge();
    return await exchange(address, sent, asker, giveUp.signal);
  } catch {
    return { ok: false, error: UNREACHABLE };
  } finally {
    clearTimeout(timer);
  }
}

async function send<Value>(address: string, sent: Sent, asker: Asker = { host: true }): Promise<Answer<Value>> {
  await entered();
  const answer = await sendAtOnce<Value>(address, sent, asker);
  if (!answer.ok && answer.error.code === "notIn") isShut.value = true;
  return answer;
}

/** For the commands that let a browser in, which all others wait for. */
export function postAtTheDoor<Path extends "/api/door/enter" | "/api/door/host">(
  path: Path,
  input: Input<`POST ${Path}`>,
) {
  return sendAtOnce(path, { method: "POST", body: JSON.stringify(input) }, {});
}

/** Sends a command. It never rejects and shows nothing. */
export function tryPost<Path extends PostPath>(path: Path, input: Input<`POST ${Path}`>, credentials?: Asker) {
  const [address, body] = fill(path, input);
  const patienceMs = patienceFor(path);
  return send<Result<`POST ${Path}`>>(address, { method: "POST", body: JSON.stringify(body), patienceMs }, credentials);
}

/** Like `tryPost`, for a question. */
export function tryGet<Path extends GetPath>(path: Path, input: Input<`GET ${Path}`>, credentials?: Asker) {
  return send<Result<`GET ${Path}`>>(addressOf(path, input), { method: "GET" }, credentials);
}

function shown<Value>(answer: Answer<Value>): Value | undefined {
  if (answer.ok) return answer.value;
  if (!isShut.peek()) notify(answer.error);
  return undefined;
}

async function done<Value>(sent: Promise<Answer<Value>>): Promise<Value | undefined> {
  const withdraw = withdrawerOfRefusal();
  const answer = await sent;
  if (answer.ok) withdraw();
  return shown(answer);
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
export function post<Path extends PostPath>(path: Path, input: Input<`POST ${Path}`>, credentials?: Asker) {
  return once([path, input], () => done(tryPost(path, input, credentials)));
}

let lastInOrder: Promise<unknown> = Promise.resolve();

/** Sends a command once the one before has been answered, also if it is the same again. */
export const postEachInOrder: typeof post = (path, input, credentials) => {
  const answer = lastInOrder.then(() => done(tryPost(path, input, credentials)));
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
  return done(send<Result<`POST ${Path}`>>(path, { method: "POST", body, patienceMs: patienceFor(path) }));
}

/** Saves a file that a plain link could not ask for. False if it was refused. */
export async function download<Path extends PostPath>(path: Path, input?: Input<`POST ${Path}`>): Promise<boolean> {
  const body = input && JSON.stringify(input);
  const file = await send<File>(path, { method: "POST", body, patienceMs: LIMITS.uploadMs }).then(shown);
  if (file) saveFile(file);
  return file !== undefined;
}

/** Hands a file to the browser, as a download. */
export function saveFile(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LONG_PATIENCE_MS);
}
