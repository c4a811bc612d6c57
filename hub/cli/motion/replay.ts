import { pathToFileURL } from "node:url";
import { distPath } from "../../runtime/dist.ts";
import type { Sample } from "./recording.ts";

export interface Motion {
  motion: "shake" | "throw" | "lift";
  atMs: number;
}

/** dist/firmware/motion.js, built from the source that runs on the cup. */
interface BuiltDetector {
  SHAKE: number;
  SLAM: number;
  createDetector(gentle: boolean, onMotion: (motion: number) => void): { sample(...sample: Sample): void };
}

/** What a cup would have made of these samples. */
export async function replay(samples: Sample[], gentle: boolean): Promise<Motion[]> {
  const built: BuiltDetector = await import(pathToFileURL(distPath("firmware", "motion.js")).href);
  const motions: Motion[] = [];
  let nowMs = 0;
  const detector = built.createDetector(gentle, (code) => {
    const motion = code === built.SHAKE ? "shake" : code === built.SLAM ? "throw" : "lift";
    motions.push({ motion, atMs: Math.round(nowMs) });
  });
  for (const sample of samples) {
    [nowMs] = sample;
    detector.sample(...sample);
  }
  return motions;
}
