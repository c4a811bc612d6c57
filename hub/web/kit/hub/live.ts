import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { ErrorBody } from "../../../../shared/words/refused.ts";
import type { ChannelName, Input, SignalOf, ViewOf } from "../../../api/contract.ts";
import type { LiveMessage } from "../../../api/live.ts";
import { PULSE_MS } from "../../../api/live.ts";
import type { Credentials } from "../../../api/route.ts";
import { withQuery } from "./address.ts";
import { entered, isShut } from "./entry.ts";
import { forgetChallenge, hostKey, prove } from "./host-key.ts";

const SILENCE_MS = 3 * PULSE_MS;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
/** A phone's Wi-Fi wakes after its screen, and the system would wait a second before it knocks again. */
const PATIENCE_AFTER_SLEEP_MS = [400, 800, 1600];
const LOST_AFTER_WAKING_MS = 1000;
/** No browser holds a timer of a shown page back for this long, so the machine has slept. */
const SLEPT_MS = SILENCE_MS;

const lostChannels = signal<readonly object[]>([]);

/** True from the moment a channel breaks until every channel is answered again. */
export const hubLost: ReadonlySignal<boolean> = computed(() => lostChannels.value.length > 0);

const staleChannels = signal<readonly object[]>([]);

/** True from the moment the page comes back from sleep until every channel has been answered anew. */
export const isStale: ReadonlySignal<boolean> = computed(() => staleChannels.value.length > 0);

const wakers = new Set<() => void>();
let tickedAt = Date.now();

/** After a sleep a socket may be dead and look open, so none is trusted. */
function wakeAll(): void {
  tickedAt = Date.now();
  for (const wake of wakers) wake();
}

/** A laptop's lid closes without any event. */
export function noticeSleep(): void {
  if (!document.hidden && Date.now() - tickedAt > SLEPT_MS) wakeAll();
  tickedAt = Date.now();
}

setInterval(noticeSleep, 500);
document.addEventListener("visibilitychange", () => document.hidden || wakeAll());
addEventListener("pageshow", ({ persisted }) => persisted && wakeAll());
addEventListener("online", wakeAll);

export interface Live<View> {
  /** Undefined until the first view. The last one stays while the hub is lost. */
  readonly view: ReadonlySignal<View | undefined>;
  /** Why the hub refuses this channel. It is asked again all the same. */
  readonly refusal: ReadonlySignal<ErrorBody["error"] | undefined>;
  close(): void;
}

/** A socket has no headers, so its query also says who is asking. */
type Query<Name extends ChannelName> = object & (Input<`WS /live/${Name}`> | Credentials);

/** The query of a channel that is the host's. Each connection fills its own proof in. */
export const AS_HOST = { proof: "" };

async function withProof(address: string): Promise<string> {
  await entered();
  const [, target] = /^(.*)[?&]proof=$/.exec(address) ?? [];
  const key = hostKey.peek();
  return target && key ? address + (await prove(key, "GET", target)).proof : address;
}

function follow<View, Signal>(address: string, onSignal?: (signal: Signal) => void): Live<View> {
  const view = signal<View>();
  const refusal = signal<ErrorBody["error"]>();
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let retryMs = FIRST_RETRY_MS;
  let wokeAt = 0;
  let attempt: Promise<string> | undefined;

  function mark(list: typeof lostChannels, isIn: boolean): void {
    const channels = list.peek();
    if (channels.includes(view) === isIn) return;
    list.value = isIn ? [...channels, view] : channels.filter((other) => other !== view);
  }

  function after(ms: number, next: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  /** Does not wait for the close event, which on a dead link takes minutes. */
  function hangUp(): void {
    attempt = undefined;
    if (!socket) return;
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function lose(): void {
    hangUp();
    forgetChallenge();
    mark(lostChannels, true);
    after(retryMs, connect);
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  }

  function hear(message: LiveMessage<View, Signal>): void {
    mark(lostChannels, false);
    retryMs = FIRST_RETRY_MS;
    after(SILENCE_MS, lose);
    if ("view" in message) {
      refusal.value = undefined;
      view.value = message.view;
    } else if ("signal" in message) {
      onSignal?.(message.signal);
    } else if ("error" in message) {
      const { code } = message.error;
      hangUp();
      if (code === "notIn") isShut.value = true;
      if (code === "staleProof") forgetChallenge();
      else refusal.value = message.error;
      after(code === "staleProof" ? FIRST_RETRY_MS : LONGEST_RETRY_MS, connect);
    }
    mark(staleChannels, false);
  }

  function connect(): void {
    const own = withProof(address);
    attempt = own;
    own.then(
      (proved) => {
        if (attempt !== own) return;
        socket = new WebSocket(`${location.origin.replace("http", "ws")}${proved}`);
        socket.onmessage = ({ data }) => hear(JSON.parse(data));
        socket.onclose = lose;
      },
      () => attempt === own && lose(),
    );
    after(SILENCE_MS, lose);
  }

  function wake(tries = 0): void {
    hangUp();
    if (!staleChannels.peek().includes(view)) wokeAt = Date.now();
    if (Date.now() - wokeAt > LOST_AFTER_WAKING_MS) mark(lostChannels, true);
    mark(staleChannels, true);
    retryMs = FIRST_RETRY_MS;
    connect();
    const patienceMs = PATIENCE_AFTER_SLEEP_MS[tries];
    if (patienceMs) after(patienceMs, () => wake(tries + 1));
  }

  connect();
  wakers.add(wake);
  return {
    view,
    refusal,
    close() {
      clearTimeout(timer);
      hangUp();
      wakers.delete(wake);
      mark(lostChannels, false);
      mark(staleChannels, false);
    },
  };
}

/** Follows a channel through every loss of the hub. */
export function live<Name extends ChannelName>(channel: Name, query: Query<Name> = {}): Live<ViewOf<Name>> {
  return follow(withQuery(`/live/${channel}`, query));
}

/** `live` for as long as a component is shown. */
export function useLive<Name extends ChannelName>(
  channel: Name,
  query: Query<Name> = {},
  onSignal?: (signal: SignalOf<Name>) => void,
): Live<ViewOf<Name>> {
  const listener = useRef(onSignal);
  listener.current = onSignal;
  const address = withQuery(`/live/${channel}`, query);
  const link = useMemo(
    () => follow<ViewOf<Name>, SignalOf<Name>>(address, (heard) => listener.current?.(heard)),
    [address],
  );
  useEffect(() => link.close, [link]);
  return link;
}
