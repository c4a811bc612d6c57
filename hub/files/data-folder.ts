import { createHash } from "node:crypto";
import { once } from "node:events";
import { realpathSync, rmSync } from "node:fs";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { codeOf, messageOf } from "../../shared/words/errors.ts";
import { Refused } from "../../shared/words/refused.ts";
import { readableId } from "./readable-id.ts";
import { makeFolder } from "./safe-write.ts";
import type { ContentOf } from "./stored.ts";
import { readStored, StoredFile, storedFormat } from "./stored.ts";

export const HUB_FILE = storedFormat("hub.json", v.object({ secret: v.pipe(v.string(), v.minLength(8)) }));
export const RUNNING_FILE = storedFormat(
  "running.json",
  v.object({ pid: v.number(), port: v.number(), host: v.string() }),
);
export type RunningHub = ContentOf<typeof RUNNING_FILE>;

/** Ten letters are 49 bits. */
const newSecret = () => `${readableId(5)}-${readableId(5)}`;

/**
 * The lock is a listening socket named after the folder. The system frees it when the hub dies, however it dies, so a
 * restart never waits for a stale lock and never trusts a process id from before a reboot.
 */
function lockAddress(dir: string): string {
  const name = `knobelbecher-${createHash("sha256").update(realpathSync(dir)).digest("hex").slice(0, 24)}`;
  if (process.platform === "linux") return `\0${name}`;
  return process.platform === "win32" ? `\\\\?\\pipe\\${name}` : join(tmpdir(), name);
}

/** Whether a hub, or a command that changes its files, holds the data folder now. */
export async function isLocked(dir: string): Promise<boolean> {
  try {
    const socket = connect(lockAddress(dir));
    await once(socket, "connect");
    socket.destroy();
    return true;
  } catch {
    return false;
  }
}

async function lock(dir: string): Promise<Server> {
  const address = lockAddress(dir);
  // Only where the lock is a file does it outlive its hub.
  if (address.startsWith(tmpdir()) && !(await isLocked(dir))) rmSync(address, { force: true });
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), "listening");
    return server;
  } catch (error) {
    if (codeOf(error) !== "EADDRINUSE") throw error;
    const running = await readRunning(dir);
    const where = (process: string, port: string) =>
      running ? ` (${process} ${running.pid}, ${port} ${running.port})` : "";
    throw new Refused({
      de: `Knobelbecher läuft schon und benutzt den Datenordner ${dir}${where("Prozess", "Port")}. Beende es, oder gib diesem mit --data einen eigenen.`,
      en: `Another hub is using the data folder ${dir}${where("process", "port")}. Stop it, or give this one its own --data.`,
    });
  }
}

export function readSecret(dir: string): string | undefined {
  return readStored(dir, HUB_FILE)?.secret;
}

/** Where the hub of this data folder listens, if one is running. */
export async function readRunning(dir: string): Promise<RunningHub | undefined> {
  return (await isLocked(dir)) ? readStored(dir, RUNNING_FILE) : undefined;
}

export interface DataFolder {
  /** The host's secret. It stays the same, so that the host's browser is still the host after a restart. */
  readonly secret: string;
  readonly hasNewSecret: boolean;
  /** Tells other commands where the hub listens. */
  announce(host: string, port: number): void;
  release(): Promise<void>;
}

export function noPlaceFor(dir: string): Refused {
  const above = dirname(resolve(dir));
  return new Refused({
    de: `Den Ordner ${above} gibt es nicht, in dem der Datenordner ${dir} liegen soll. Steckt der Stick? Für einen neuen Club leg ihn erst an.`,
    en: `There is no folder ${above}, in which the data folder ${dir} should lie. Is the stick plugged in? For a new club, make it first.`,
  });
}

/** Creates the folder if need be, and keeps every hub out of it. It reads no file there. Gives how to unlock it. */
export async function lockDataFolder(dir: string): Promise<() => Promise<void>> {
  try {
    makeFolder(dir);
  } catch (error) {
    if (codeOf(error) === "ENOENT") throw noPlaceFor(dir);
    throw new Refused({
      de: `Der Datenordner ${dir} lässt sich nicht anlegen (${messageOf(error)}). Wähl mit --data einen anderen.`,
      en: `The data folder ${dir} cannot be made (${messageOf(error)}). Choose another with --data.`,
    });
  }
  const server = await lock(dir);
  return () => new Promise<void>((closed) => server.close(() => closed()));
}

/** Locks the folder until it is released, and gives it a secret if it has none. */
export async function openDataFolder(dir: string): Promise<DataFolder> {
  const unlock = await lockDataFolder(dir);
  const running = join(dir, RUNNING_FILE.file);
  try {
    rmSync(running, { force: true });
    const own = new StoredFile(dir, HUB_FILE, { secret: newSecret() });
    const hasNewSecret = !own.exists;
    if (hasNewSecret) own.change({});
    return {
      hasNewSecret,
      secret: own.content.secret,
      announce: (host, port) => new StoredFile(dir, RUNNING_FILE, { pid: process.pid, port, host }).change({}),
      release() {
        rmSync(running, { force: true });
        return unlock();
      },
    };
  } catch (error) {
    await unlock();
    throw error instanceof Refused
      ? error
      : new Refused({
          de: `Der Datenordner ${dir} lässt sich nicht benutzen (${messageOf(error)}).`,
          en: `The data folder ${dir} cannot be used (${messageOf(error)}).`,
        });
  }
}
