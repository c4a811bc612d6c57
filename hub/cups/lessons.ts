// What a cup has to be told, one Wi-Fi at a time, so that its settings are the registry's.

import { createHash } from "node:crypto";
import type { Lesson } from "../../shared/cup/protocol.ts";
import type { PairedCup } from "./registry.ts";
import { NO_WIFIS, type Wifis } from "./wifis.ts";

const STAMP_DIGITS = 12;

const base64 = (text: string) => Buffer.from(text).toString("base64");

/** Each stamp is a hash of the lessons so far, so the one that a cup has stored says how far it has come, if at all. */
export function lessonsFor({ virtual, feel, brightness }: PairedCup, wifis: Wifis): Lesson[] {
  const { taught, forgotten } = virtual ? NO_WIFIS : wifis;
  const steps: Pick<Lesson, "ssid" | "password">[] = [
    ...forgotten.toReversed().map((ssid) => ({ ssid: base64(ssid) })),
    ...taught.toReversed().map(({ ssid, password }) => ({ ssid: base64(ssid), password: base64(password) })),
  ];
  if (steps.length === 0 && (feel || brightness)) steps.push({});
  const hash = createHash("sha256");
  return steps.map((step) => {
    const lesson = { feel, brightness, ...step };
    const stamp = hash.update(JSON.stringify(lesson)).copy().digest("hex").slice(0, STAMP_DIGITS);
    return { t: "teach", stamp, ...lesson };
  });
}

/** `undefined` once the cup has had them all. */
export function lessonAfter(lessons: Lesson[], stamp: string): Lesson | undefined {
  return lessons[lessons.findIndex((lesson) => lesson.stamp === stamp) + 1];
}
