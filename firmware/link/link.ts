// The one state machine that keeps the cup in touch: join a Wi-Fi, probe for the hub, connect, beat. It never waits.

import type { LinkState } from "../../shared/cup/console.ts";
import type { Invitation } from "../../shared/cup/discovery.ts";
import {
  type CupAction,
  type CupView,
  HEARTBEAT_MS,
  type Heartbeat,
  type Lesson,
  type Numbered,
  PROTOCOL_VERSION,
  type ToCup,
} from "../../shared/cup/protocol.ts";
import type { UpdateFromCup, UpdateToCup } from "../../shared/cup/update.ts";
import { batteryMv } from "../board/battery.ts";
import { nowMs } from "../clock.ts";
import { restarts } from "../healing.ts";
import { sensorFault } from "../senses.ts";
import { settings } from "../settings.ts";
import { probeForHub, stopProbing } from "./discovery.ts";
import { closeMqtt, mqttSocket, openMqtt, upTopic, writeBytes } from "./mqtt.ts";
import { publishPacket } from "./packets.ts";
import { seal, startSealing, unseal } from "./seal.ts";
import { checkWifi, joined, joinWifi, keepWifi, knownWifis, leaveWifi } from "./wifi.ts";

/** A connection is given up after this many heartbeats in a row without an answer. */
const STALL_BEATS = 3;
/** The wait for a probe's reply grows by this with each failure, up to `HEARTBEAT_MS`. */
const BACKOFF_MS = 250;
const FOUR_STRINGS = "stringstringstringstring";
const REFUSED_MS = 5000;
/** After this many failures in a row, which take nine seconds, the cup looks for its hub on the next Wi-Fi. */
const MOVE_ON_AFTER = 8;
/** Its only Wi-Fi is joined anew too, but later: it can be connected and yet carry nothing. */
const REJOIN_AFTER = 30;

export interface LinkListener {
  /** `first` of its connection. */
  onView(view: CupView, first: boolean): void;
  onBlink(): void;
  /** True once it is stored. */
  onLesson(lesson: Lesson): boolean;
  onUpdate(message: UpdateToCup): void;
  /** After each heartbeat, once the connection has had a view. */
  onBeat(): void;
}

/** The nonce of the probe that led to the open connection; empty without one. */
export let linkId = "";
let listener: LinkListener;
/** The numbers of the last message sealed, the last one heard, and the last view. */
let said = 0;
let heard = 0;
let seen = 0;
let unanswered = 0;
let failures = 0;
let refused = false;
/** `tendLink` has nothing to do before then. */
export let linkDueMs = 0;

export function linkState(): LinkState {
  if (seen) return "online";
  if (!settings.key) return "unpaired";
  return refused ? "refused" : joined ? "searching" : "wifi";
}

type Outgoing = (CupAction | Heartbeat | UpdateFromCup) & Partial<Numbered>;

/** It gives the message its number. */
export function packetOf(message: Outgoing): string {
  message.n = ++said;
  return linkId && publishPacket(upTopic, linkId + seal(JSON.stringify(message)));
}

/** Without a connection the message is dropped. A `packet` made a moment before serves, unless another was made since. */
export function send(message: Outgoing, packet?: string): void {
  if (linkId) writeBytes(packet && message.n === said ? packet : packetOf(message));
}

function drop(loginRefused: boolean): void {
  closeMqtt();
  linkId = "";
  said = heard = seen = 0;
  refused = loginRefused;
  linkDueMs = nowMs + (refused ? REFUSED_MS : Math.min(failures * BACKOFF_MS, HEARTBEAT_MS));
}

/** Until the next boot. */
export function closeLink(): void {
  stopProbing();
  drop(false);
  linkDueMs = Infinity;
}

function beat(): void {
  const rssi = checkWifi();
  linkDueMs = nowMs + HEARTBEAT_MS;
  if (!joined || unanswered++ >= STALL_BEATS) {
    drop(false);
    return;
  }
  send({
    t: "beat",
    v: PROTOCOL_VERSION,
    firmware: BUILD_ID,
    rssi: rssi,
    batteryMv: batteryMv,
    fault: sensorFault ? "sensor" : "",
    restarts: restarts,
    stamp: settings.stamp,
    seen: seen,
  });
  if (seen) listener.onBeat();
}

function onView(view: CupView): void {
  if (typeof view.permit + typeof view.dice + typeof view.keep + typeof view.keeps !== FOUR_STRINGS) {
    drop(false);
    return;
  }
  const first = !seen;
  seen = heard;
  failures = 0;
  refused = false;
  listener.onView(view, first);
  if (first) keepWifi();
}

function onPayload(payload: string): void {
  // A hub that has restarted behind an outside broker says so about a connection that it does not know.
  if (payload === linkId) drop(false);
  const message = JSON.parse(unseal(payload) || "{}") as (ToCup | UpdateToCup) & Numbered;
  if (!(message.n > heard)) return;
  heard = message.n;
  unanswered = 0;
  if (message.t === "view") onView(message);
  else onOther(message);
}

/** A kind of message that this build does not know is ignored, so that a later hub can add some. */
function onOther(message: ToCup | UpdateToCup): void {
  if (message.t === "version") refused = true;
  if (message.t === "blink") listener.onBlink();
  // The heartbeat fetches the next lesson.
  if (message.t === "teach" && seen && listener.onLesson(message)) linkDueMs = 0;
  if (message.t === "update" || message.t === "chunk") listener.onUpdate(message);
}

/** Only after a probe was answered: connecting to an address where nobody is would block the cup for 18 s. */
function connect(invitation: Invitation, asked: string): void {
  function onOpen(): void {
    linkId = asked;
    unanswered = 0;
    beat();
  }
  unanswered = 0;
  linkDueMs = nowMs + HEARTBEAT_MS;
  startSealing(asked + invitation.challenge);
  openMqtt(invitation, { onOpen: onOpen, onPayload: onPayload, onLost: drop });
}

function search(): void {
  checkWifi();
  if (failures >= (knownWifis > 1 ? MOVE_ON_AFTER : REJOIN_AFTER)) leaveWifi();
  failures = joined ? failures + 1 : 0;
  linkDueMs = nowMs + Math.min(failures * BACKOFF_MS, HEARTBEAT_MS);
  if (joined) probeForHub(connect);
  else stopProbing();
}

export function startLink(linkListener: LinkListener): void {
  listener = linkListener;
}

export function tendLink(): void {
  if (!settings.key) linkDueMs = Infinity;
  else if (!joined) joinWifi();
  else if (mqttSocket) beat();
  else search();
  if (settings.key && !joined) linkDueMs = 0;
}
