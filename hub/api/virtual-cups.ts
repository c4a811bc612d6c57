// What the pages see of the hub's virtual cups, and what they can do to one.
import * as v from "valibot";
import type { CupColour } from "./cups.ts";

/** What the table wants of a cup's player. `choose` is to hold dice and throw again, or to stand. */
export type Task = "unseated" | "wait" | "throw" | "lift" | "choose" | "dark";

export interface Situation {
  /** What the hub calls whoever has the cup in hand, and their table's number. */
  readonly player: string | null;
  readonly place: number | null;
  /** Where that player comes in the round, from 0; -1 for one who is out of it. */
  readonly order: number;
  readonly task: Task;
  readonly mayStand: boolean;
  readonly mayTurn: boolean;
  readonly mayTakeBack: boolean;
}

/** The channel `virtual-cups` is a list of these: all for the host, and one for the holder of its token. */
export interface VirtualCupView extends Situation {
  readonly id: string;
  readonly name: string;
  readonly colour: CupColour;
  /** With the id, it opens this cup and nothing else. */
  readonly token: string;
  /** Somebody has it open through its link. */
  readonly lent: boolean;
  /** As the firmware drives them. A die that is dark is 0. */
  readonly lamps: {
    readonly dice: readonly number[];
    readonly holds: readonly boolean[];
    readonly stand: boolean;
    readonly rattle: boolean;
  };
  readonly pose: "standing" | "shaken" | "slammed" | "tilted";
}

/** `go` lifts a cup that may be lifted, and shakes and slams any other. */
const MOTIONS = ["go", "shake", "slam", "lift"] as const;
const BUTTONS = ["hold1", "hold2", "hold3", "stand"] as const;
export type Button = (typeof BUTTONS)[number];

export const Touch = v.variant("do", [
  v.object({ do: v.picklist(MOTIONS) }),
  v.object({
    do: v.picklist(["press", "release"]),
    button: v.picklist(BUTTONS),
    /** How long the button was down. A press that has it needs no release. By default, the time between the two. */
    heldMs: v.optional(v.pipe(v.number(), v.minValue(0))),
  }),
]);
export type Touch = v.InferOutput<typeof Touch>;
