// learned.js: the Wi-Fis, feel and brightness that the cup was given without a cable.
//
// Replacing a file is not atomic, so two take turns and the newer whole one counts. Power may fail at any point.

import type { Lesson } from "../../shared/cup/protocol.ts";
import type { Tuning } from "../../shared/cup/settings.ts";
import { settings } from "../settings.ts";

/** The club's six, and room for those that came by cable or from a phone. */
const MAX_NETWORKS = 8;
/** Without room Espruino would compact Storage, which a power cut can ruin. */
const NEEDED_BYTES = 2048;
/** Every flashing leaves this file. Until the next change is stored, the cable's settings outrank what was learned. */
const CABLE_MARK = "knobel.cabled";

export interface Network {
  /** As in `CupSettings`. */
  ssid: string;
  password: string;
  /** It has led to the hub. */
  worked?: boolean;
  /** The club has given it up, but it is the cup's only proven way to the hub so far. */
  forgotten?: boolean;
}

interface Learned {
  version: 1;
  /** A cup that is paired anew knows nothing of its former club. */
  cup: string;
  /** In the order in which they are tried. The first has last led to the hub, and no lesson takes it away. */
  networks: Network[];
  taught: Tuning & { stamp: string };
  /** Last in the file, so that one which was cut short has none. */
  serial: number;
}

export interface LearnedPart {
  recall(): Learned;
  /** These three give false if Storage has no room. */
  learn(lesson: Lesson): boolean;
  add(network: Network): boolean;
  noteWorked(network: Network): boolean;
}

const storage = require("Storage");
const fileOf = (serial: number) => "knobel." + (serial % 2);
const same = (one: Network, other: Network) => one.ssid === other.ssid && one.password === other.password;

function newest(): Learned | undefined {
  const even = storage.readJSON(fileOf(0), true) as Learned | undefined;
  const odd = storage.readJSON(fileOf(1), true) as Learned | undefined;
  return odd && odd.serial > ((even && even.serial) || 0) ? odd : even && even.serial ? even : undefined;
}

function recall(): Learned {
  const stored = newest();
  const own = stored && stored.cup === settings.cup ? stored : undefined;
  if (own && !storage.read(CABLE_MARK)) return own;
  const cabled = { ssid: settings.ssid, password: settings.password };
  const others = own ? own.networks.filter((known) => !same(known, cabled)) : [];
  return {
    version: 1,
    cup: settings.cup,
    networks: [cabled].concat(others),
    taught: { stamp: "" },
    serial: stored ? stored.serial : 0,
  };
}

function store(learned: Learned): boolean {
  if (storage.getFree() < NEEDED_BYTES) return false;
  learned.networks = learned.networks.slice(0, MAX_NETWORKS);
  learned.serial++;
  storage.write(fileOf(learned.serial), JSON.stringify(learned));
  storage.erase(CABLE_MARK);
  return true;
}

/** A new password may be a wrong one, so it replaces none that has worked. */
function withNetwork(networks: Network[], added: Network): Network[] {
  const first = networks[0] as Network;
  const rest = networks.slice(1).filter((known) => known.ssid !== added.ssid || (known.worked && !same(known, added)));
  if (first.ssid === added.ssid) delete first.forgotten;
  if (same(first, added)) return [first].concat(rest);
  return [first, networks.find((known) => same(known, added)) || added].concat(rest);
}

function withoutNetwork(networks: Network[], ssid: string): Network[] {
  const first = networks[0] as Network;
  if (first.ssid === ssid) first.forgotten = true;
  return networks.filter((known) => known === first || known.ssid !== ssid);
}

(exports as LearnedPart).recall = recall;

(exports as LearnedPart).learn = (lesson) => {
  const learned = recall();
  const ssid = lesson.ssid;
  const password = lesson.password;
  if (ssid && password === undefined) learned.networks = withoutNetwork(learned.networks, ssid);
  else if (ssid) learned.networks = withNetwork(learned.networks, { ssid: ssid, password: password as string });
  learned.taught.stamp = lesson.stamp;
  if (lesson.feel) learned.taught.feel = lesson.feel;
  if (lesson.brightness) learned.taught.brightness = lesson.brightness;
  return store(learned);
};

(exports as LearnedPart).add = (network) => {
  const learned = recall();
  learned.networks = withNetwork(learned.networks, network);
  // It may have pushed out one of the club's, so the hub is to teach those again.
  learned.taught.stamp = "";
  return store(learned);
};

(exports as LearnedPart).noteWorked = (network) => {
  const learned = recall();
  const outdated = (known: Network) => known.ssid === network.ssid && (known.worked || same(known, network));
  network.worked = true;
  learned.networks = [network].concat(learned.networks.filter((known) => !known.forgotten && !outdated(known)));
  return store(learned);
};
