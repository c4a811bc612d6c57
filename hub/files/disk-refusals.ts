import { readFileSync } from "node:fs";
import { codeOf, messageOf } from "../../shared/words/errors.ts";
import type { Texts } from "../../shared/words/language.ts";
import { Refused } from "../../shared/words/refused.ts";

const FULL = { de: "der Datenträger ist voll", en: "the disk is full" };
const NO_RIGHTS = { de: "Knobelbecher fehlen die Rechte dazu", en: "the hub lacks the rights" };
const NO_FOLDER = { de: "anstelle des Ordners liegt dort eine Datei", en: "a file lies where the folder belongs" };

const CAUSES: Readonly<Record<string, Texts>> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
  EACCES: NO_RIGHTS,
  EPERM: NO_RIGHTS,
  ENOTDIR: NO_FOLDER,
  EEXIST: NO_FOLDER,
  EBUSY: { de: "ein anderes Programm hält die Datei fest", en: "another program is holding on to the file" },
  ENOENT: { de: "der Ordner ist nicht da", en: "the folder is not there" },
  EROFS: { de: "der Datenträger ist schreibgeschützt", en: "the disk is read-only" },
  EIO: { de: "der Datenträger meldet einen Fehler", en: "the disk reports a fault" },
};

export function causeOf(error: unknown): Texts {
  return CAUSES[codeOf(error) ?? ""] ?? { de: messageOf(error), en: messageOf(error) };
}

const OLD_CONTENT_KEPT = { de: "Der alte Inhalt bleibt erhalten.", en: "Its old content is kept." };

/** A write that the disk turned down. `sequel` says what that means for the user. */
export class Unwritable extends Refused {
  constructor(path: string, error: unknown, sequel: Texts = OLD_CONTENT_KEPT) {
    const cause = causeOf(error);
    const de = `${path} lässt sich nicht schreiben: ${cause.de}. ${sequel.de}`;
    super({ de, en: `${path} cannot be written: ${cause.en}. ${sequel.en}` }, "unwritable", 507);
  }
}

/** A stored file that cannot be used. It is never written over. `trouble` goes on from the file's name. */
export class Damaged extends Refused {
  constructor(path: string, trouble: Texts) {
    const de = `${path} ${trouble.de}. Es wurde nichts daran verändert.`;
    super({ de, en: `${path} ${trouble.en}. Nothing in it was changed.` }, "damaged", 500);
  }
}

const NOT_WRITTEN_OVER = {
  de: "Knobelbecher überschreibt das nicht. Leg die Datei zurück, oder starte es neu, damit es sie liest, wie sie jetzt ist.",
  en: "The hub does not write over that. Put the file back, or restart the hub to have it read the file as it is now.",
};

/** A file that is no longer what the hub has read, as in a synced folder. The write did not happen. */
export class Changed extends Refused {
  constructor(path: string, sequel: Texts = NOT_WRITTEN_OVER) {
    const de = `${path} wurde von außen verändert, während Knobelbecher lief. ${sequel.de}`;
    super({ de, en: `${path} was changed from outside while the hub ran. ${sequel.en}` }, "changed", 409);
  }
}

export function missingText(path: string): Texts {
  return { de: `${path} fehlt.`, en: `${path} is missing.` };
}

/** Nothing if there is no such file. */
export function readIfThere(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return undefined;
    throw unreadable(path, error);
  }
}

export function unreadable(path: string, error: unknown): Refused {
  if (codeOf(error) === "ENOENT") return new Refused(missingText(path), "damaged", 500);
  const cause = causeOf(error);
  return new Damaged(path, { de: `ist nicht lesbar (${cause.de})`, en: `cannot be read (${cause.en})` });
}
