import { type Moves, movesOf } from "../../shared/rules/moves.ts";
import { turnOf } from "../../shared/rules/position.ts";
import { cupOf } from "./person.ts";
import type { TableState } from "./state.ts";

export interface Permit {
  readonly id: string;
  readonly moves: Moves;
  /** What the permit allows. Another offer needs another permit. */
  readonly offer: string;
  /** Issued in answer to the player's own action, so it is no news to them. */
  readonly own: boolean;
  /** The permit that the player's last action used up. */
  readonly spent: string | null;
}

export type Permits = ReadonlyMap<string, Permit>;

/** Why permits are being issued. */
export interface Occasion {
  /** Unique to the entry, over all evenings. */
  readonly tag: string;
  readonly actor: string | null;
  /** An undo withdraws every permit. */
  readonly withdrawAll: boolean;
}

/**
 * A permit lasts until its own action is stored or its offer changes; a neighbour's load does neither.
 * Permits follow from the journal alone, so an action that is in flight survives a restart of the hub.
 */
export function issuePermits(before: Permits, state: TableState, { tag, actor, withdrawAll }: Occasion): Permits {
  const permits = new Map<string, Permit>();
  for (const [index, person] of state.people.entries()) {
    const { name, device } = person;
    const moves = movesOf(state.position, name);
    const turn = turnOf(state.position, name);
    const offer = `${turn?.step} ${moves.keeps[0]} ${moves.lift} ${moves.stand} ${cupOf(person) ?? device.kind}`;
    const old = before.get(name);
    const own = actor === name;
    const lasts = old?.offer === offer && !own && !withdrawAll;
    const spent = (own ? old?.id : old?.spent) ?? null;
    permits.set(name, lasts ? old : { id: `${tag}.${index}`, moves, offer, own, spent });
  }
  return permits;
}
