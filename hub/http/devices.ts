import * as v from "valibot";
import { Refused } from "../../shared/words/refused.ts";
import { LIMITS } from "../api/limits.ts";
import { Damaged } from "../files/disk-refusals.ts";
import { StoredFile, storedFormat } from "../files/stored.ts";
import type { Log } from "../runtime/log.ts";
import { newToken } from "./tokens.ts";

const DeviceSchema = v.object({
  /** The hash of its cookie, or of a program's key or a phone's token. */
  id: v.string(),
  label: v.string(),
  since: v.string(),
  /** The ids under which it has taken a seat. */
  phones: v.array(v.string()),
  /** Only the host's have any: one for each address under which its browser has opened the hub. */
  keys: v.array(v.pipe(v.string(), v.hexadecimal(), v.length(64))),
});
export type AdmittedDevice = v.InferOutput<typeof DeviceSchema>;

/** No backup holds it, so whoever restores one stays the host. */
export const DEVICES_FILE = storedFormat(
  "devices.json",
  v.object({
    /** Part of every token that is made from the host's secret. */
    salt: v.string(),
    /** Part of the invitation, and renewed when an evening closes or a device is put out. */
    lock: v.string(),
    devices: v.array(DeviceSchema),
  }),
);

const KEPT_OF_EACH = 4;
const withLatest = (list: readonly string[], one?: string) =>
  one ? [...list.filter((other) => other !== one), one].slice(-KEPT_OF_EACH) : [...list];

/** The browsers and programs that are in, the oldest first. */
export class Devices {
  readonly #file;

  constructor(
    data: string,
    private readonly log: Log,
  ) {
    this.#file = new StoredFile(data, DEVICES_FILE, { salt: newToken(), lock: newToken(), devices: [] });
    try {
      this.#file.load();
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
      const de = `${error.texts.de} Lösch die Datei: Dann muss nur jedes Gerät neu hereingelassen werden.`;
      throw new Refused({ de, en: `${error.texts.en} Delete the file: each device must then only be let in anew.` });
    }
  }

  /** At the first start with a door: a phone that has a seat is in by its own token. */
  begin(seated: readonly string[], since: string): void {
    const devices = seated.map((id) => ({ id, label: "Phone", since, phones: [id], keys: [] }));
    if (!this.#file.exists) this.#file.insist({ devices }, this.log);
  }

  /** Such a phone is known by its browser's cookie from now on. */
  rename(old: AdmittedDevice, to: { id: string; label: string }): void {
    this.#file.insist({ devices: this.all.map((one) => (one === old ? { ...old, ...to } : one)) }, this.log);
  }

  get all(): readonly AdmittedDevice[] {
    return this.#file.content.devices;
  }

  get salt(): string {
    return this.#file.content.salt;
  }

  get lock(): string {
    return this.#file.content.lock;
  }

  get(id: string | null): AdmittedDevice | undefined {
    return this.all.find((device) => device.id === id);
  }

  /** On a full disk it is in all the same, since the screens must say that the disk is full. */
  admit({ id, label, since }: Omit<AdmittedDevice, "phones" | "keys">, key?: string): void {
    const old = this.get(id);
    if (old && !key) return;
    const device = { id, label, since, phones: [], ...old, keys: withLatest(old?.keys ?? [], key) };
    const forgotten = this.all.length < LIMITS.devices ? old : (old ?? this.all.find(({ keys }) => keys.length === 0));
    this.#file.insist({ devices: [...this.all.filter((one) => one !== forgotten), device] }, this.log);
  }

  notePhone(id: string | null, phone: string): void {
    const old = this.get(id);
    if (!old || old.phones.includes(phone)) return;
    const devices = this.all.map((one) => (one === old ? { ...old, phones: withLatest(old.phones, phone) } : one));
    this.#file.insist({ devices }, this.log);
  }

  renewLock(): void {
    this.#file.insist({ lock: newToken() }, this.log);
  }

  /** It may be listed under a phone's token too. */
  putOut({ id, phones }: AdmittedDevice): void {
    this.#file.change({ lock: newToken(), devices: this.all.filter((one) => ![id, ...phones].includes(one.id)) });
  }

  /** For a new secret: they stay in, and must give it to be the host's again. */
  forgetHosts(): void {
    if (this.all.some(({ keys }) => keys.length > 0))
      this.#file.change({ devices: this.all.map((device) => ({ ...device, keys: [] })) });
  }
}
