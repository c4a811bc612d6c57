// A page's address may carry the table's invitation or the host's secret. Neither stays in it, since a TV shows it to all.

import { signal } from "@preact/signals";
import type { Texts } from "../../../../shared/words/language.ts";
import { remembered } from "../remembered.ts";
import { whileEntering } from "./entry.ts";
import { agreeOnKey, hostKey } from "./host-key.ts";
import { type Answer, postAtTheDoor, UNREACHABLE } from "./request.ts";

const RETRY_MS = 1000;

/** Why the address has not let this browser in. */
export const entryRefusal = signal<Texts>();

export async function becomeHost(secret: string, tries = 3): Promise<Answer<unknown>> {
  const agreed = await agreeOnKey(secret).catch(() => undefined);
  if (!agreed) return { ok: false, error: UNREACHABLE };
  const answer = await postAtTheDoor("/api/door/host", agreed.input);
  if (answer.ok) hostKey.value = agreed.key;
  // Another device has used the hub's half of the key meanwhile.
  else if (answer.error.code === "staleProof" && tries > 1) return becomeHost(secret, tries - 1);
  return answer;
}

async function untilAnswered(ask: () => Promise<Answer<unknown>>): Promise<void> {
  const answer = await ask();
  if (answer.ok) return;
  if (answer.error !== UNREACHABLE) entryRefusal.value = answer.error;
  else await new Promise((later) => setTimeout(later, RETRY_MS)).then(() => untilAnswered(ask));
}

/** Where browsers kept the secret itself, before each had a key. */
const keptSecret = remembered("host");

function takeFromAddress(): void {
  const given = new URLSearchParams(location.hash.slice(1));
  const [secret, invitation] = [given.get("host") ?? keptSecret.peek(), given.get("in")];
  if (!secret && !invitation) return;
  for (const name of ["host", "in"]) given.delete(name);
  history.replaceState(history.state, "", `${location.pathname}${location.search}${`#${given}`.replace(/^#$/, "")}`);
  const answered = untilAnswered(() =>
    secret ? becomeHost(secret) : postAtTheDoor("/api/door/enter", { invitation: invitation ?? "" }),
  );
  void whileEntering(answered).then(() => (keptSecret.value = null));
}

takeFromAddress();
addEventListener("hashchange", takeFromAddress);
