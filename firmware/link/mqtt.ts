// One connection to the broker: log in, subscribe, then carry payloads both ways. Whatever goes wrong ends it.

import type { Invitation } from "../../shared/cup/discovery.ts";
import { cupUser } from "../../shared/cup/keys.ts";
import { cupTopic, GONE } from "../../shared/cup/protocol.ts";
import { sign } from "../hmac.ts";
import { settings } from "../settings.ts";
import { CONNACK, connectPacket, PUBLISH, SUBACK, splitPackets, subscribePacket } from "./packets.ts";

export interface MqttListener {
  onOpen(): void;
  onPayload(payload: string): void;
  /** The connection has failed, and wants `closeMqtt`. */
  onLost(refused: boolean): void;
}

export let mqttSocket: EspruinoSocket | undefined;
export const upTopic = cupTopic(settings.hub, settings.cup, "up");

export function closeMqtt(): void {
  if (mqttSocket) mqttSocket.end();
  mqttSocket = undefined;
}

/** Each packet is written in one piece, since Espruino cannot switch off Nagle's algorithm. */
export function writeBytes(bytes: string): void {
  try {
    if (mqttSocket) mqttSocket.write(bytes);
  } catch (_closed) {
    // Its close event is on the way.
  }
}

export function openMqtt(to: Invitation, listener: MqttListener): void {
  let socket: EspruinoSocket;
  let unread = "";
  let expected = CONNACK;

  function onPacket(first: number, body: string): void {
    if (socket !== mqttSocket) return;
    if (first !== expected) listener.onLost(false);
    else if (first === PUBLISH) listener.onPayload(body);
    else onAcknowledged(body);
  }

  function onAcknowledged(body: string): void {
    // Both kinds end with a code that is 0 for yes.
    if (body.charCodeAt(body.length - 1)) listener.onLost(true);
    else if (expected === CONNACK) {
      expected = SUBACK;
      writeBytes(subscribePacket(cupTopic(settings.hub, settings.cup, "down")));
    } else {
      expected = PUBLISH;
      listener.onOpen();
    }
  }

  try {
    mqttSocket = socket = require("net").connect({ host: to.ip, port: to.port });
  } catch (_nothingListens) {
    listener.onLost(false);
    return;
  }
  socket.on("close", () => socket === mqttSocket && listener.onLost(false));
  socket.on("data", (bytes) => {
    unread += bytes;
    unread = splitPackets(unread, onPacket);
  });
  writeBytes(connectPacket(cupUser(settings.hub, settings.cup), sign(to.login), upTopic, GONE));
}
