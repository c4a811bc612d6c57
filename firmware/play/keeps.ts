// The cup knows no rules: it only picks among the keeps that the hub lists.

import type { Keep } from "../../shared/cup/protocol.ts";

export function hasTurned(keep: Keep): boolean {
  return keep.indexOf("t") >= 0;
}

export function thrownCount(keep: Keep): number {
  return keep.split("-").length - 1;
}

function unturned(keep: Keep): Keep {
  return keep.split("t").join("-");
}

/** The keep with that die held or let go, if it is listed. */
export function toggled(keep: Keep, die: number, keeps: string): Keep | undefined {
  const next = keep.substr(0, die) + (keep[die] === "h" ? "-" : "h") + keep.substr(die + 1);
  return keep[die] !== "t" && keeps.indexOf(next) >= 0 ? next : undefined;
}

/** The keep with the sixes turned, or turned back. It leaves the held dice as they are wherever the list allows. */
export function withSixesTurned(keep: Keep, keeps: string): Keep | undefined {
  const choices = keeps.split(" ").filter((choice) => hasTurned(choice) !== hasTurned(keep));
  return choices.find((choice) => unturned(choice) === unturned(keep)) || choices[0];
}
