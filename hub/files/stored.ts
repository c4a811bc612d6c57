import { rmSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { Changes } from "../runtime/changes.ts";
import type { Log } from "../runtime/log.ts";
import { Changed, Damaged, readIfThere, Unwritable } from "./disk-refusals.ts";
import { type Fact, type Facts, type Past, pastAfter } from "./lineage.ts";
import type { Migrations } from "./migration.ts";
import { keepJoined, stepsFrom, versionAfter, writeMigrated } from "./migration.ts";
import { ifPossible, writeSafely } from "./safe-write.ts";
import { decodeText } from "./text/decode.ts";
import { parseJson } from "./text/json.ts";

type Fields = Readonly<Record<string, unknown>>;

/** One of the data folder's JSON files. Its `version` follows from the migrations, and is no part of the schema. */
export interface StoredFormat<Content extends object = object> {
  readonly file: string;
  /** Of the newest version. A field with a default can be added without a migration. */
  readonly schema: v.GenericSchema<unknown, Content>;
  readonly migrations: Migrations<Fields>;
  /** Files of earlier releases that this one replaces. They are read in its place, and set aside when it is first written. */
  readonly joins?: readonly StoredFormat<Partial<Content>>[];
  /** What of it is the club's, and so reaches another laptop. The file then also holds the `past` of these facts. */
  readonly shared?: { readonly keys: RegExp; factsOf(content: Content): Facts };
}

export type ContentOf<Format> = Format extends StoredFormat<infer Content> ? Content : never;

export const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

export function storedFormat<Content extends object>(
  file: string,
  schema: v.GenericSchema<unknown, Content>,
  migrations: Migrations<Fields> = [],
): StoredFormat<Content> {
  return { file, schema, migrations };
}

/** Without it a merge only asks more. */
const PastSchema = v.fallback(v.record(v.string(), v.array(v.string())), {});

function parseStored<Content extends object>(
  path: string,
  bytes: Buffer,
  { schema, migrations }: StoredFormat<Content>,
) {
  const read = parseJson(decodeText(bytes));
  if ("trouble" in read) throw new Damaged(path, read.trouble);
  const stored: Fields = Object(read.json);
  const steps = stepsFrom(path, stored.version, migrations);
  const parsed = v.safeParse(
    schema,
    steps.reduce((old, step) => step(old), stored),
    { abortEarly: true },
  );
  if (parsed.success)
    return { content: parsed.output, version: Number(stored.version), bytes, past: v.parse(PastSchema, stored.past) };
  const where = `${v.getDotPath(parsed.issues[0])}: ${parsed.issues[0].message}`;
  throw new Damaged(path, { de: `ist beschädigt bei ${where}`, en: `is damaged at ${where}` });
}

function readWhole<Content extends object>(data: string, format: StoredFormat<Content>): Partial<Read<Content>> {
  const path = join(data, format.file);
  const bytes = readIfThere(path);
  return bytes ? parseStored(path, bytes, format) : { content: readJoined(data, format) };
}

/** A file's content in today's version, or nothing if there is no such file. It changes nothing, and throws `Damaged`. */
export function readStored<Content extends object>(data: string, format: StoredFormat<Content>): Content | undefined {
  return readWhole(data, format).content;
}

/** `initial` stands for a file that is not there. */
export function readFacts(data: string, format: StoredFormat, initial?: object): [string, Fact][] {
  const { content = initial, past = {} } = readWhole(data, format);
  const facts = (content && format.shared?.factsOf(content)) ?? {};
  return Object.keys({ ...past, ...facts }).map((key) => [key, { value: facts[key], past: past[key] ?? [] }]);
}

export function storedText<Content extends object>(
  format: StoredFormat<Content>,
  content: Content,
  past: Past = {},
): string {
  const stored = {
    version: versionAfter(format.migrations),
    ...content,
    ...(Object.keys(past).length > 0 && { past }),
  };
  return `${JSON.stringify(stored, null, 2)}\n`;
}

function readJoined<Content extends object>(data: string, { joins = [] }: StoredFormat<Content>): Content | undefined {
  const parts = joins.flatMap((format) => readStored(data, format) ?? []);
  return parts.length > 0 ? Object.assign({}, ...parts) : undefined;
}

/** Without a file, it has only the content that the club begins with. */
interface Read<Content> {
  readonly content: Content;
  readonly version?: number;
  readonly bytes?: Buffer;
  readonly past?: Past;
}

const READ_ANEW = {
  de: "Es hat die Datei neu gelesen und nichts gespeichert. Sieh nach, und versuch es noch einmal.",
  en: "It has read the file anew, and stored nothing. Have a look, and try again.",
};

/** A file and what it holds, for the one process that has locked the data folder. It is read when first needed. */
export class StoredFile<Content extends object> {
  readonly #path: string;
  readonly #changes = new Changes();
  #read: Read<Content> | undefined;

  constructor(
    private readonly data: string,
    private readonly format: StoredFormat<Content>,
    private readonly initial: Content,
    private readonly onChange = () => {},
  ) {
    this.#path = join(data, format.file);
  }

  /** Throws `Damaged` for as long as the file is. */
  get content(): Content {
    return this.#loaded.content;
  }

  /** Reads it now: at the start, so that damage is not met in the middle of play, or to take in a change from outside. */
  load(): this {
    const before = this.#read;
    const bytes = readIfThere(this.#path);
    if (!bytes) this.#read ??= { content: readJoined(this.data, this.format) ?? this.initial };
    else if (!before?.bytes?.equals(bytes)) this.#read = parseStored(this.#path, bytes, this.format);
    if (before && before !== this.#read) this.#tell();
    return this;
  }

  get exists(): boolean {
    return this.#loaded.version !== undefined;
  }

  /** Returns once the change is on the disk. If it throws, the change has not happened. */
  change(change: Partial<Content>): void {
    const old = this.#loaded;
    if (this.load().#loaded !== old) throw new Changed(this.#path, READ_ANEW);
    const content = { ...old.content, ...change };
    const version = versionAfter(this.format.migrations);
    const { shared } = this.format;
    const past = shared && pastAfter(shared.factsOf(old.content), shared.factsOf(content), old.past ?? {});
    const bytes = Buffer.from(storedText(this.format, content, past));
    const joined = old.version === undefined ? (this.format.joins ?? []).map(({ file }) => join(this.data, file)) : [];
    keepJoined(joined);
    try {
      if (old.version !== undefined && old.version < version) writeMigrated(this.#path, `v${old.version}`, bytes);
      else writeSafely(this.#path, bytes);
    } catch (error) {
      throw new Unwritable(this.#path, error);
    }
    for (const path of joined) ifPossible(() => rmSync(path, { force: true }));
    this.#read = { content, version, bytes, past };
    this.#tell();
  }

  /** For what must hold for this run even if it cannot be remembered. */
  insist(change: Partial<Content>, log: Log): void {
    try {
      this.change(change);
    } catch (error) {
      if (!(error instanceof Unwritable)) throw error;
      this.#read = { ...this.#loaded, content: { ...this.content, ...change } };
      log.warn(`${error.message} The change holds until the hub stops.`);
    }
  }

  #tell(): void {
    this.#changes.note();
    this.onChange();
  }

  get #loaded(): Read<Content> {
    this.#changes.watch();
    return this.#read ?? this.load().#loaded;
  }
}
