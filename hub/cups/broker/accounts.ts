// Who may log in to the broker and what each reaches. The embedded broker and Mosquitto's files both follow it.
import { cupUser } from "../../../shared/cup/keys.ts";
import { cupTopic } from "../../../shared/cup/protocol.ts";
import type { PairedCup } from "../registry.ts";
import { signWith } from "../sha256.ts";

export interface Account {
  user: string;
  password: string;
  /** Topic filters. */
  reads: string[];
  writes: string[];
}

export interface HubIdentity {
  hub: string;
  key: string;
}

/** What everyone in the pub may know: a Honecker, a Schock-Out, a lost half. */
export function eventsTopic(hub: string): string {
  return `knobel/${hub}/events`;
}

/** What a cup signs for its password. An outside broker reads passwords from a file, so there it holds no challenge. */
export const loginText = (challenge = "") => `login${challenge}`;

export function cupAccount(hub: string, { id, key }: PairedCup, login = loginText()): Account {
  const [up, down] = [cupTopic(hub, id, "up"), cupTopic(hub, id, "down")];
  return { user: cupUser(hub, id), password: signWith(key)(login), reads: [down], writes: [up] };
}

/** The dot keeps these user names apart from every cup's. */
export function hubAccount({ hub, key }: HubIdentity): Account {
  const [up, down] = [cupTopic(hub, "+", "up"), cupTopic(hub, "+", "down")];
  return { user: `${hub}.hub`, password: signWith(key)("hub"), reads: [up], writes: [down, eventsTopic(hub)] };
}

export function lightsAccount({ hub, key }: HubIdentity): Account {
  return { user: `${hub}.lights`, password: signWith(key)("lights"), reads: [eventsTopic(hub)], writes: [] };
}

export function allAccounts(identity: HubIdentity, cups: PairedCup[]): Account[] {
  return [hubAccount(identity), lightsAccount(identity), ...cups.map((cup) => cupAccount(identity.hub, cup))];
}
