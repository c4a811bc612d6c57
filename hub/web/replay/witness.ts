// A fingerprint proves something only if it was seen before the dice fell, so each browser notes what it sees.

import type { EveningView } from "../../api/hub.ts";
import { remembered } from "../kit/remembered.ts";

const EVENINGS_REMEMBERED = 100;

const noted = remembered("fingerprints");
const notes = () => noted.peek()?.split(" ") ?? [];

export function witness(evening: EveningView | null | undefined): void {
  const note = evening && `${evening.uid}:${evening.fingerprint}`;
  if (note && !notes().includes(note)) noted.value = [...notes(), note].slice(-EVENINGS_REMEMBERED).join(" ");
}

/** The fingerprint that this browser saw while that evening was open. A note that has the same one will do under any name. */
export function witnessed({ uid, fingerprint }: Pick<EveningView, "uid" | "fingerprint">): string | undefined {
  const seen = notes().map((note) => note.split(":"));
  return (seen.find(([evening]) => evening === uid) ?? seen.find(([, hash]) => hash === fingerprint))?.[1];
}
