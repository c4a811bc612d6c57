// What a cup and its hub say to each other: sealed ASCII JSON over MQTT 3.1.1, QoS 0, clean sessions.

import type { Tuning } from "./settings.ts";

export const PROTOCOL_VERSION = 2;
export const DISCOVERY_PORT = 4221;
/** No packet in either direction is longer. */
export const MAX_PACKET_BYTES = 1024;
export const HEARTBEAT_MS = 2000;
/** Of AES. A message is filled up with spaces to whole blocks, and its tag is as long as one. */
export const BLOCK_BYTES = 16;
/** The cup's will, which the broker sends for it. It is the one message that is not sealed. */
export const GONE = "gone";

/** `up` carries what the cup sends, its will included; `down` what the hub sends. */
export function cupTopic(hub: string, cup: string, way: "up" | "down"): string {
  return "knobel/" + hub + "/cup/" + cup + "/" + way;
}

/**
 * What happens to each die in the next throw, one letter a die: `-` thrown, `h` held, `t` a six turned to a held 1.
 * The die that decides who starts is `-__`: an underscore is a die that takes no part.
 */
export type Keep = string;

/** Bits of `CupOffer.may`. */
export const MAY_SHAKE = 1;
export const MAY_LIFT = 2;
export const MAY_STAND = 4;
/** The last Stand may be taken back. */
export const MAY_TAKE_BACK = 8;

/** What the table wants a cup to do and show now. */
export interface CupOffer {
  /** Every action names it. Empty while there is nothing to do. */
  permit: string;
  may: number;
  /** One digit a die, 0 for a covered or unused one. A `t` in `keep` shows as a 1. */
  dice: string;
  /** The dice set aside: a proposal while the cup may be shaken, locked after that. */
  keep: Keep;
  /** Every keep that a shake may name, with spaces between them. */
  keeps: string;
  /** Signalled once a permit. `turn`: the table waits for this cup. `load`: make the round's covered first throw. */
  cue: "" | "turn" | "load";
  /** The cup has a seat in an open evening, so it stays awake. */
  seated: boolean;
  /** Present while a throw is owed: the next slam rolls from them, whatever noise the cup has now. */
  noise?: string;
  ticket?: string;
}

/** One action is in flight, and is resent until a view answers its permit or carries another. */
export type CupAction =
  | { t: "shake"; permit: string; keep: Keep; noise: string }
  /** `dice` are the faces rolled, in order, without the held ones. */
  | { t: "slam"; permit: string; dice: string }
  | { t: "lift" | "stand" | "back"; permit: string }
  /** Shows the table which dice are set aside. It changes no game, keeps the permit, and is never stored. */
  | { t: "keep"; permit: string; keep: Keep };

/** The first message of a connection, and then one every `HEARTBEAT_MS`. */
export interface Heartbeat {
  t: "beat";
  /** `PROTOCOL_VERSION` */
  v: number;
  /** The id of the running build. */
  firmware: string;
  /** dBm; 0 if unknown. */
  rssi: number;
  batteryMv: number;
  /** `sensor`: the accelerometer does not answer. */
  fault: "" | "sensor";
  /** How often the cup has restarted unasked since it was switched on. */
  restarts: number;
  /** Of the last lesson that it has stored; empty if there was none. */
  stamp: string;
  /** The number of the newest view of this connection; 0 before the first. */
  seen: number;
}

/** Each side numbers the messages of a connection from 1, and drops one whose number is no higher than the last. */
export interface Numbered {
  n: number;
}

export interface CupView extends CupOffer {
  t: "view";
  /** The permit of the action that this view answers. */
  re?: string;
  /** Why that action was refused: the code of a rule. */
  refused?: string;
}

/** One step of bringing a cup's settings into line. An `ssid` without a `password` is to be forgotten. */
export interface Lesson extends Tuning {
  t: "teach";
  /** Stands for this lesson and all before it. */
  stamp: string;
  /** As in `CupSettings`. */
  ssid?: string;
  password?: string;
}

export type ToCup =
  | CupView
  | Lesson
  /** The answer to a heartbeat that names the newest view. */
  | { t: "ok" }
  /** Show yourself, so that people can tell which cup this is. */
  | { t: "blink" }
  /** The hub does not speak the cup's protocol version, but this one. */
  | { t: "version"; v: number };
