import { Damaged } from "../../files/disk-refusals.ts";
import type { Journalled } from "../journal/entry.ts";
import type { EveningStore } from "./evening.ts";
import { Evening } from "./evening.ts";

/** An intact journal whose moves the rules now judge differently. It cannot be played on, but closed as it was played. */
export class JudgedDifferently extends Damaged {
  constructor(path: string, line: number) {
    super(path, {
      de: `hat in Zeile ${line} einen Zug, den diese Version anders entscheidet als die, mit der er gespielt wurde. Spielt mit jener weiter, oder schließt den Abend so ab, wie er gespielt wurde`,
      en: `has a move at line ${line} that this version judges differently from the one that played it. Play on with that one, or close the evening as it was played`,
    });
  }
}

/** Plays a journal's entries again, and compares each outcome with the one that was stored. */
export function resumeEvening(path: string, { header, entries }: Journalled, store: EveningStore): Evening {
  const evening = new Evening(header, store);
  const disputed = entries.find((entry) => !evening.restore(entry));
  if (disputed) throw new JudgedDifferently(path, disputed.n + 1);
  return evening;
}
