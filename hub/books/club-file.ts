// The roster, the prices and the club's other settings. The table's thread writes them, and the books read them.

import * as v from "valibot";
import { nameKey } from "../../shared/rules/name.ts";
import { Day } from "../api/cash.ts";
import { OwnFineSchema, originOf, Price } from "../api/catalogue.ts";
import type { Item } from "../api/club.ts";
import { BankSchema, ITEMS, MemberSchema, USUAL_PRICES } from "../api/club.ts";
import { RateSchema } from "../api/dues.ts";
import { LeagueSchema } from "../api/league.ts";
import { type Facts, flat } from "../files/lineage.ts";
import { uidOf } from "../files/readable-id.ts";
import type { ContentOf, StoredFormat } from "../files/stored.ts";
import { StoredFile, storedFormat, whole } from "../files/stored.ts";

/** A figure for each item. A file from before an item existed has none for it, and gets the `usual` one. */
export function byItem(figure: v.GenericSchema<number>, usual: (item: Item) => number) {
  const entries = ITEMS.map((item) => [item, v.optional(figure, usual(item))]);
  return v.object(Object.fromEntries(entries) as Record<Item, v.GenericSchema<number | undefined, number>>);
}

/** No two have the same name. */
const StoredMemberSchema = v.object({
  id: whole,
  /** The same on every laptop, whatever its number there. */
  uid: v.optional(v.string(), ""),
  ...MemberSchema.entries,
  retired: v.optional(v.boolean(), false),
  /** The one whose duplicate this is. */
  mergedInto: v.optional(v.nullable(whole), null),
  /** Earlier names, each with the number of the last evening in which it meant this person. */
  formerly: v.optional(v.array(v.object({ name: v.string(), until: whole })), []),
  /** For an evening from another laptop, or with a new number: this name means them in it, whatever `formerly` says. */
  spelt: v.optional(v.array(v.object({ name: v.string(), evening: whole }))),
  /** When they were a member, oldest first. Without it, they have always been what they are now. */
  terms: v.optional(v.array(v.object({ from: v.nullable(Day), until: v.nullable(Day) }))),
  /** In place of the club's. */
  dues: v.optional(v.array(RateSchema)),
});
export type StoredMember = v.InferOutput<typeof StoredMemberSchema>;

/** For a roster from before there were uids. They follow from the first names, so two laptops give the same. */
function withUids(members: readonly StoredMember[]): StoredMember[] {
  const taken = new Set(members.map(({ uid }) => uid));
  return members.map((member) => {
    let { uid } = member;
    const first = nameKey((member.formerly[0] ?? member).name);
    for (let count = 1; uid === ""; count++) if (!taken.has(uidOf(first, count))) uid = uidOf(first, count);
    taken.add(uid);
    return uid === member.uid ? member : { ...member, uid };
  });
}

const CLUB_FORMAT = storedFormat(
  "club.json",
  v.object({
    members: v.pipe(
      v.array(StoredMemberSchema),
      v.transform((members) => withUids(members)),
    ),
    /** The highest id that a deleted member has had. Cups and portraits may still name it. */
    lastDeleted: v.optional(whole, 0),
    prices: byItem(Price, (item) => USUAL_PRICES[item]),
    fines: v.optional(v.array(OwnFineSchema), []),
    /** The highest id that a fine has had. */
    lastFine: v.optional(whole, 0),
    dues: v.optional(v.array(RateSchema), []),
    bank: v.optional(v.nullable(BankSchema), null),
    league: v.optional(LeagueSchema, { measure: "lostShare", attendance: 33, guests: true }),
    /** Counts them, so that an older copy is noticed. */
    changes: v.optional(whole, 0),
  }),
  [
    ({ members, ...rest }) => ({
      ...rest,
      members: Array.isArray(members) ? members.map((member, at) => ({ ...member, id: at + 1 })) : members,
    }),
  ],
);
export type Club = ContentOf<typeof CLUB_FORMAT>;

/** A member goes by their uid, and a fine by its first name. */
export function factsOfClub(club: Club): Facts {
  const { members, fines, prices, league, lastDeleted: _member, lastFine: _fine, changes: _count, ...rest } = club;
  const uids = new Map<number | null, string>(members.map(({ id, uid }) => [id, uid]));
  return Object.assign(
    { ...flat("club", rest), ...flat("prices", prices), ...flat("league", league) },
    ...fines.map(({ id: _, ...fine }) => flat("fine", { [originOf(fine)]: fine })),
    ...members.map(({ uid, name, title, guest, retired, terms, mergedInto, dues }) =>
      flat(`member/${uid}`, {
        name,
        title,
        standing: { guest, retired, terms },
        mergedInto: uids.get(mergedInto),
        dues,
      }),
    ),
  );
}

export const CLUB_FILE: StoredFormat<Club> = {
  ...CLUB_FORMAT,
  shared: { keys: /^(club|prices|league|fine|member)\//, factsOf: factsOfClub },
};

export const NEW_CLUB: Club = v.parse(CLUB_FILE.schema, { members: [], prices: {} });

interface Watchers {
  /** Also hears of a change that was taken in from outside. */
  onChange?(): void;
  /** These two are of the changes that are made here. The first may refuse one. */
  before?(): void;
  after?(changes: number): void;
}

export class ClubFile extends StoredFile<Club> {
  constructor(
    data: string,
    private readonly watchers: Watchers = {},
  ) {
    super(data, CLUB_FILE, NEW_CLUB, watchers.onChange);
  }

  override change(change: Partial<Club>): void {
    const { changes } = this.content;
    this.watchers.before?.();
    super.change({ ...change, changes: changes + 1 });
    this.watchers.after?.(changes + 1);
  }
}
