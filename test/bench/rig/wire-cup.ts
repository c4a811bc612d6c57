import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createConnection } from "node:net";
import { MqttClient } from "mqtt";
import { cupAccount } from "../../../hub/cups/broker/accounts.ts";
import type { PairedCup } from "../../../hub/cups/registry.ts";
import { signWith } from "../../../hub/cups/sha256.ts";
import { readFirmware } from "../../../hub/runtime/built-firmware.ts";
import { parseReply, probe } from "../../../shared/cup/discovery.ts";
import { type CupAction, type CupView, HEARTBEAT_MS, PROTOCOL_VERSION } from "../../../shared/cup/protocol.ts";
import { newNonce, speakerFor } from "../../support/sealed.ts";

const BEAT = { t: "beat", v: PROTOCOL_VERSION, firmware: readFirmware().id, rssi: -60, batteryMv: 3900, fault: "" };

async function invitationOf(discoveryPort: number, hub: string, { id, key }: PairedCup, nonce: string) {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  socket.send(probe(hub, id, nonce), discoveryPort, "127.0.0.1");
  const [reply] = await once(socket, "message");
  socket.close();
  return parseReply(signWith(key), nonce, String(reply));
}

/** A plain MQTT client that speaks the cup's protocol, heartbeats included. It runs no firmware. */
export async function wireCup(discoveryPort: number, hub: string, cup: PairedCup) {
  const nonce = newNonce();
  const { port, ...admission } = await invitationOf(discoveryPort, hub, cup, nonce);
  const { pack, unpack } = speakerFor(cup.key, admission.challenge, nonce);
  const { user, password, reads, writes } = cupAccount(hub, cup, admission.login);
  const login = { clientId: user, username: user, password, reconnectPeriod: 0, keepalive: 0 };
  const client = new MqttClient(() => createConnection({ host: "127.0.0.1", port, noDelay: true }), login);
  await new Promise((resolve, reject) => client.once("connect", resolve).on("error", reject));
  await client.subscribeAsync(reads);

  let seen = 0;
  let hear = (_view: CupView) => {};
  client.on("message", (_topic, payload) => {
    const message = unpack(payload);
    if (message?.t !== "view") return;
    seen = message.n;
    hear(message);
  });
  const send = (message: object) => client.publish(writes[0], pack(message));

  function ask(message: object, permit?: string): Promise<CupView> {
    return new Promise((resolve, reject) => {
      hear = (view) => {
        if (view.refused) reject(new Error(`${JSON.stringify(message)} was refused: ${view.refused}`));
        else if (view.re === permit) resolve(view);
      };
      send(message);
    });
  }

  const beat = () => ({ ...BEAT, restarts: 0, stamp: "", seen });
  await ask(beat());
  const heart = setInterval(() => send(beat()), HEARTBEAT_MS);
  return {
    /** Gives the view that acknowledges the action. */
    act: (action: CupAction) => ask(action, action.permit),
    close() {
      clearInterval(heart);
      client.end(true);
    },
  };
}

export type WireCup = Awaited<ReturnType<typeof wireCup>>;
