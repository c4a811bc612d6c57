// The built firmware on a virtual cup, wired to the hub's real link. The test plays the table, and can hold the wire up.

import { Duplex } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { generate, parser } from "mqtt-packet";
import { expect, onTestFinished } from "vitest";
import { readFirmware } from "../../hub/runtime/built-firmware.ts";
import { connectTcp, createVirtualCup } from "../../hub/sim/virtual-cup.ts";
import { MAY_LIFT, MAY_SHAKE, MAY_STAND } from "../../shared/cup/protocol.ts";
import { IDLE, startLink } from "../hub/cups/wire.ts";
import { tapOn } from "../support/sealed.ts";

export const TICKET = "00112233445566778899aabbccddeeff";
export const WAITING = { ...IDLE, seated: true };
export const FIRST_THROW = { ...WAITING, permit: "first", may: MAY_SHAKE, keeps: "---" };
export const COVERED = { ...WAITING, permit: "covered", may: MAY_LIFT };
export const ANY_HOLD = "--- h-- -h- --h hh- h-h -hh";
export const OPEN = { ...WAITING, permit: "open", may: MAY_SHAKE | MAY_STAND, dice: "421", keeps: ANY_HOLD };

export const owed = ({ noise, keep }) => ({ ...WAITING, permit: "owed", may: MAY_SHAKE, keep, noise, ticket: TICKET });

/** The table's answers to a plain throw. */
const NEXT = { shake: owed, slam: () => COVERED, lift: () => OPEN, stand: () => WAITING, back: () => OPEN };

/** Unlike `expect.poll` it costs next to nothing, which counts over thousands of heartbeats. */
export async function until(condition) {
  const deadline = performance.now() + 60_000;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`Still waiting for ${condition}`);
    await setTimeout(1);
  }
}

function messagesIn(list, read) {
  return parser().on("packet", (packet) => {
    const message = packet.cmd === "publish" && read(packet.payload);
    if (message) list.push(message);
  });
}

/** Sits between the cup and its socket. `deliver` decides how the hub's bytes reach the cup. */
function createWire() {
  const wire = {
    sent: [],
    received: [],
    connections: 0,
    held: undefined,
    line: undefined,
    tap: undefined,
    deliver: (bytes) => [bytes],
  };
  const connect = (to) => {
    const socket = connectTcp(to).on("error", () => {});
    Object.assign(wire, { sent: [], received: [], unasked: 0, connections: wire.connections + 1 });
    const [up, down] = [
      messagesIn(wire.sent, (payload) => wire.tap.read("up", payload)),
      messagesIn(wire.received, (payload) => wire.tap.read("down", payload)),
    ];
    const line = new Duplex({
      read() {},
      write(bytes, _encoding, done) {
        up.parse(bytes);
        socket.write(bytes);
        done();
      },
      destroy(_error, done) {
        socket.destroy();
        done();
      },
    });
    socket.on("close", () => line.destroy());
    socket.on("data", (bytes) => {
      down.parse(bytes);
      if (wire.held) wire.held.push(bytes);
      else for (const piece of wire.deliver(bytes)) line.emit("data", piece);
    });
    wire.line = line;
    return line;
  };
  return { wire, connect };
}

export function settingsFor({ registry, link }, paired = registry.pair()) {
  const address = { probeIp: "127.0.0.1", probePort: link.discoveryPort };
  return {
    version: 1,
    hub: registry.hub,
    cup: paired.id,
    key: paired.key,
    ssid: btoa("Pub"),
    password: "",
    ...address,
  };
}

/** The router of a Wi-Fi as the host types it. */
export function routerOf({ ssid, password, hubless }) {
  const bytes = (text) => Buffer.from(text).toString("latin1");
  return { ssid: bytes(ssid), password: bytes(password), hubless };
}

/** A cup that is switched on, and must end the test without an uncaught error. */
export function startCup({ expectsErrors = false, ...options } = {}) {
  const cup = createVirtualCup({ clock: "manual", seed: 1, ...options });
  onTestFinished(() => {
    cup.stop();
    if (!expectsErrors) expect(cup.errors).toEqual([]);
  });
  return cup;
}

/** The built firmware under another id. `change` may rewrite its cup.js. */
export function otherBuild(id, change = (code) => code) {
  const built = readFirmware();
  const edit = ({ name, bytes }) => ({
    name,
    bytes: name === "cup.js" ? change(bytes.replaceAll(built.id, id)) : bytes,
  });
  return { ...built, id, files: built.files.map(edit) };
}

export function statusOf(cup) {
  let line = "";
  const leave = cup.onConsole((printed) => {
    line = printed;
  });
  cup.evaluate("knobel.status()");
  leave();
  return JSON.parse(line.slice(line.indexOf("{")));
}

/** Every picture that the cup shows during `act`. */
export async function watch(cup, act) {
  const seen = [];
  const leave = cup.onLamps((lamps) => seen.push(lamps));
  await act();
  leave();
  return seen;
}

/** The motor's starts among those pictures: three for "not now", two for "your turn", one for "load". */
export const rattles = (seen) => seen.filter((lamps, at) => lamps.rattle && !seen[at - 1]?.rattle).length;

/** A link with one paired cup, and a table that answers each kind of action with the offer or refusal in `next`. */
export async function startTable({ settings = {}, link = {}, offer = WAITING } = {}) {
  const hub = await startLink(link);
  const paired = { ...settingsFor(hub), ...settings };
  const id = paired.cup;
  const next = { ...NEXT };
  hub.table.offers.set(id, offer);
  hub.table.judge = (_id, action) => {
    if (action.permit !== hub.table.offers.get(id).permit) return "stale";
    const answer = next[action.t]?.(action);
    if (typeof answer === "object") hub.table.offers.set(id, answer);
    return typeof answer === "string" ? answer : undefined;
  };
  return { hub, id, next, paired };
}

export async function startRig({ settings, link, offer, ...options } = {}) {
  const { hub, id, next, paired } = await startTable({ settings, link, offer });
  const { wire, connect } = createWire();
  const cup = startCup({ settings: paired, connect, ...options });
  wire.tap = tapOn(cup, paired.key);
  const playing = (message) => !["fetch", "updated", "update", "chunk", "blink", "teach"].includes(message.t);

  let forged = 1e6;

  const rig = {
    hub,
    cup,
    wire,
    id,
    next,
    settings: paired,
    actions: () => hub.table.actions.filter(({ t }) => t !== "keep"),
    kinds: () => rig.actions().map(({ t }) => t),
    /** Until the hub has answered all that the cup has sent. */
    settle: () => until(() => wire.received.filter(playing).length - wire.unasked >= wire.sent.filter(playing).length),
    /** Lets the cup's time pass slowly enough for the network to keep up. */
    async online() {
      await until(() => {
        if (cup.power() === "on" && statusOf(cup).link === "online") return true;
        cup.advance(40);
        return false;
      });
      await rig.settle();
    },
    async pass(ms) {
      for (let left = ms; left > 0; left -= 2000) {
        cup.advance(Math.min(left, 2000));
        if (!wire.line.destroyed) await rig.settle();
      }
    },
    async offer(changed) {
      await rig.settle();
      hub.table.offers.set(id, changed);
      wire.unasked++;
      hub.link.refresh([id]);
      await rig.settle();
    },
    async move(gesture) {
      cup.move(gesture);
      await rig.pass(gesture.ms + 40);
    },
    async tap(button, ms = 80) {
      cup.press(button);
      cup.advance(ms);
      cup.release(button);
      await rig.pass(120);
    },
    /** Hands the cup a message as if the hub had sealed it. It is far ahead of the hub's own, which then count no more. */
    forge(message) {
      const payload = wire.tap.forge({ n: ++forged, ...message });
      wire.line.emit("data", generate({ cmd: "publish", topic: "down", payload }));
    },
    /** The hub's answers wait on the wire until `flow`. */
    stall() {
      wire.held = [];
    },
    async flow() {
      const bytes = Buffer.concat(wire.held);
      wire.held = undefined;
      wire.line.emit("data", bytes);
      await rig.settle();
    },
    /** Ends the connection, and loses what was waiting on it. */
    async cut() {
      wire.held = undefined;
      wire.line.destroy();
      await until(() => statusOf(cup).link !== "online");
    },
  };
  await rig.online();
  // By now it has come to rest, and any signal from the search has ended.
  await rig.pass(1000);
  return rig;
}
