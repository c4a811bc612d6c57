// update.js: downloads a build into the slot that is not running, checks what was stored, and has it tried once.

import { describeFile, type UpdateResult, type UpdateToCup } from "../../shared/cup/update.ts";
import { sha256 } from "../sha256.ts";
import type { UpdateHost, UpdatePart } from "./parts.ts";
import { readSlots, writeSlots } from "./slots.ts";

/** For file headers, the record of slots and what the cup learns. Without room Espruino would compact Storage, which a power cut can ruin. */
const SPARE_BYTES = 8192;
/** Time for the last message to leave. */
const RESTART_MS = 300;

let id = "";
/** The descriptions of the files that are still to come, and how much of the first is stored. */
let files: string[] = [];
let at = 0;

const nameOf = (file: string) => file.split(":")[0] as string;
const sizeOf = (file: string) => Number(file.split(":")[1]);
const spareSlot = (host: UpdateHost) => (host.slot === "a." ? "b." : "a.");

function begin(offer: UpdateToCup & { t: "update" }): UpdateResult | undefined {
  if (offer.id === id) return undefined;
  id = offer.id;
  files = offer.files.split(" ");
  at = 0;
  const needed = files.reduce((sum, file) => sum + sizeOf(file), SPARE_BYTES);
  return needed > require("Storage").getFree() ? "full" : undefined;
}

function store(bytes: string, host: UpdateHost): UpdateResult | undefined {
  const file = files[0] as string;
  const name = spareSlot(host) + nameOf(file);
  if (!bytes || at + bytes.length > sizeOf(file)) return "damaged";
  try {
    require("Storage").write(name, bytes, at, sizeOf(file));
  } catch (_unwritable) {
    return "damaged";
  }
  at += bytes.length;
  if (at < sizeOf(file)) return undefined;
  if (describeFile(sha256, nameOf(file), require("Storage").read(name) as string) !== file) return "damaged";
  files.shift();
  at = 0;
  if (files.length) return undefined;
  writeSlots(host.slot, spareSlot(host));
  setTimeout(host.restart, RESTART_MS);
  return "restarting";
}

(exports as UpdatePart).take = (message, host) => {
  let result: UpdateResult | undefined;
  // For a build that is still on trial, the other slot holds the way back.
  if (readSlots().good !== host.slot) return false;
  if (message.t === "update") result = begin(message);
  else if (!files.length) return id !== "";
  else if (message.id !== id || message.file !== nameOf(files[0] as string) || message.at !== at) return true;
  else result = store(atob(message.data), host);
  if (result) host.send({ t: "updated", id: message.id, result: result });
  else if (files.length) host.send({ t: "fetch", id: id, file: nameOf(files[0] as string), at: at });
  // It stays loaded while the cup restarts, so that one more offer cannot erase what is about to run.
  return !result || result === "restarting";
};
