import * as v from "valibot";
import { cleanName, lookOf } from "../../../shared/rules/name.ts";
import { hasNewOwner, MemberNumber, withOwners } from "../../api/belongings.ts";
import { LIMITS } from "../../api/limits.ts";
import type { WhoIs } from "../../api/members.ts";
import { isSameName, parseName } from "../../api/names.ts";
import { refuse } from "../../api/problems.ts";
import { Refused, type Texts } from "../../api/refused.ts";
import { Download } from "../../api/route.ts";
import { type IdentityView, MAX_CLUB_NAME_LENGTH, MAX_WORD_LENGTH, OwnWordsSchema } from "../../api/routes/identity.ts";
import { Media, MediaName } from "../../files/media.ts";
import { ifPossible } from "../../files/safe-write.ts";
import { StoredFile, storedFormat } from "../../files/stored.ts";
import type { Live } from "../../http/live.ts";
import type { Router } from "../../http/router.ts";
import type { PlayEvents } from "../../play/events.ts";
import { plainPng } from "./png.ts";

export const IDENTITY_FILE = storedFormat<IdentityView>(
  "identity.json",
  v.object({
    name: v.nullable(v.string()),
    crest: v.optional(v.nullable(MediaName), null),
    portraits: v.optional(v.array(v.object({ name: v.string(), member: MemberNumber, file: MediaName })), []),
    words: v.optional(OwnWordsSchema, {}),
  }),
);

/** Null for a text that shows nothing. */
function parseText(typed: string, most: number, code: string, what: Texts): string | null {
  // Composing takes quadratic time on a long run of accents.
  const text = typed.length > 4 * most ? typed : cleanName(typed);
  if ([...text].length <= most && !/[\p{Cc}\p{Cs}]/u.test(text)) return lookOf(text) === "" ? null : text;
  const de = `${what.de} hat höchstens ${most} Zeichen und keine Steuerzeichen.`;
  throw new Refused(code, { de, en: `${what.en} has at most ${most} characters, and no control character.` }, 400);
}

const parseClubName = (typed: string) =>
  parseText(typed, MAX_CLUB_NAME_LENGTH, "clubName", { de: "Der Name des Clubs", en: "The club's name" });
const parseWord = (typed: string) =>
  parseText(typed, MAX_WORD_LENGTH, "ownWord", { de: "Ein eigenes Wort", en: "A word of your own" });

const picturesOf = ({ crest, portraits }: IdentityView) => [
  ...portraits.map(({ file }) => file),
  ...(crest ? [crest] : []),
];

interface Handed {
  readonly data: string;
  readonly events: PlayEvents;
  readonly router: Router;
  readonly live: Live;
  whoIs(): WhoIs;
}

/** What the club calls itself and its throws, and what it and its members look like. */
export function startIdentity({ data, events, router, live, whoIs }: Handed) {
  const initial = { name: null, crest: null, portraits: [], words: {} };
  const file = new StoredFile(data, IDENTITY_FILE, initial);
  const media = new Media(data);
  function today(): IdentityView {
    let { portraits } = file.content;
    ifPossible(() => (portraits = withOwners(portraits, whoIs())));
    return { ...file.content, portraits };
  }
  live.channel("identity", () => ({ view: today }));
  events.on("evening", () =>
    ifPossible(() => {
      const { portraits } = today();
      if (hasNewOwner(file.content.portraits, portraits)) file.change({ portraits });
    }),
  );
  router.post("/api/identity", ({ name }) => file.change({ name: parseClubName(name) }));

  router.post("/api/identity/words", (typed) => {
    const words = Object.entries({ ...file.content.words, ...typed }).map(([key, word]) => [key, parseWord(word)]);
    file.change({ words: Object.fromEntries(words.filter(([, word]) => word !== null)) });
  });

  router.post("/api/identity/picture", ({ name: typed, png }) => {
    const before = today();
    const name =
      typed === undefined
        ? undefined
        : parseName(
            typed,
            [],
            before.portraits.map((one) => ({ ...one, title: null })),
          );
    const others = before.portraits.filter((one) => name === undefined || !isSameName(one.name, name));
    if (png !== null && name !== undefined && others.length >= LIMITS.members) throw refuse("rosterFull");
    const picture = png === null ? null : media.put(plainPng(Buffer.from(png, "base64")), "png");
    file.change(
      name === undefined
        ? { crest: picture }
        : { portraits: picture ? withOwners([...others, { name, file: picture }], whoIs()) : others },
    );
    media.release(picturesOf(before), picturesOf(file.content));
  });

  router.get("/pictures/:file", async ({ file: name }) => {
    if (!picturesOf(file.content).includes(name)) throw refuse("noSuchPicture");
    return new Download("image/png", await media.read(name));
  });

  return {
    /** Nobody has answered the first screen yet. */
    get isNew(): boolean {
      let isNew = false;
      ifPossible(() => (isNew = !file.exists));
      return isNew;
    },
  };
}
