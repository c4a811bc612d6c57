import { cleanName, lookOf } from "../../../shared/rules/name.ts";
import type { Texts } from "../../../shared/words/language.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { LIMITS } from "../../api/limits.ts";
import { refuse } from "../../api/problems.ts";
import { Download } from "../../api/route.ts";
import { type IdentityView, MAX_CLUB_NAME_LENGTH, MAX_WORD_LENGTH } from "../../api/routes/identity.ts";
import { isSameName, parseName } from "../../domain/names.ts";
import { hasNewOwner, withOwners } from "../../domain/owners.ts";
import { Media } from "../../files/media.ts";
import { ifPossible } from "../../files/safe-write.ts";
import type { Owners, Parts } from "../../parts.ts";
import { plainPng } from "./png.ts";

const PLAIN: IdentityView = { name: null, crest: null, portraits: [], words: {} };

/** Null for a text that shows nothing. */
function parseText(typed: string, most: number, code: string, what: Texts): string | null {
  const text = cleanName(typed);
  if ([...text].length <= most && !/[\p{Cc}\p{Cs}]/u.test(text)) return lookOf(text) === "" ? null : text;
  const de = `${what.de} hat höchstens ${most} Zeichen und keine Steuerzeichen.`;
  throw new Refused({ de, en: `${what.en} has at most ${most} characters, and no control character.` }, code);
}

const parseClubName = (typed: string) =>
  parseText(typed, MAX_CLUB_NAME_LENGTH, "clubName", { de: "Der Name des Clubs", en: "The club's name" });
const parseWord = (typed: string) =>
  parseText(typed, MAX_WORD_LENGTH, "ownWord", { de: "Ein eigenes Wort", en: "A word of your own" });

const picturesOf = ({ crest, portraits }: IdentityView) => [
  ...portraits.map(({ file }) => file),
  ...(crest ? [crest] : []),
];

/** What the club calls itself and its throws, and what it and its members look like. */
export function startIdentity(parts: Parts, { whoIs, addOwner }: Owners): void {
  const { data, settings, evenings, lobby, events, router, live } = parts;
  const stored = () => settings.readable?.identity ?? PLAIN;
  const change = (part: Partial<IdentityView>) => settings.change({ identity: { ...stored(), ...part } });
  const media = new Media(data);
  function today(): IdentityView {
    const { portraits } = stored();
    return { ...stored(), portraits: ifPossible(() => withOwners(portraits, whoIs())) ?? portraits };
  }
  function isNew(): boolean {
    const chosen = settings.readable;
    if (!chosen || chosen.identity) return false;
    return lobby.view.people.length === 0 && !evenings.current && !evenings.fault && evenings.isFirst;
  }
  live.channel("identity", () => ({ view: () => ({ ...today(), isNew: isNew() }) }));
  events.on("evening", () =>
    ifPossible(() => {
      const { portraits } = today();
      if (hasNewOwner(stored().portraits, portraits)) change({ portraits });
    }),
  );
  router.post("/api/identity", ({ name }) => change({ name: parseClubName(name) }));

  router.post("/api/identity/words", (typed) => {
    const words = Object.entries({ ...stored().words, ...typed }).map(([key, word]) => [key, parseWord(word)]);
    change({ words: Object.fromEntries(words.filter(([, word]) => word !== null)) });
  });

  router.post("/api/identity/picture", ({ name: typed, png }) => {
    const before = today();
    const known = before.portraits.map((one) => ({ ...one, title: null }));
    const name = typed === undefined ? undefined : parseName(typed, [], known);
    const others = before.portraits.filter((one) => name === undefined || !isSameName(one.name, name));
    if (png !== null && name !== undefined && others.length >= LIMITS.members) throw refuse("rosterFull");
    const picture = png === null ? null : media.put(plainPng(Buffer.from(png, "base64")), "png");
    if (picture && name !== undefined) addOwner(name);
    change(
      name === undefined
        ? { crest: picture }
        : { portraits: picture ? withOwners([...others, { name, file: picture }], whoIs()) : others },
    );
    media.release(picturesOf(before), picturesOf(stored()));
  });

  router.get("/pictures/:file", async ({ file: name }) => {
    if (!picturesOf(stored()).includes(name)) throw refuse("noSuchPicture");
    return new Download("image/png", await media.read(name));
  });
}
