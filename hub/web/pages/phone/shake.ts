// Browsers give motion only to secure pages, so on a pub's http:// address there is usually none.

import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { isStale } from "../../kit/hub/live.ts";
import { useListener } from "../../kit/input/use-listener.ts";
import { useLater } from "../../kit/later.ts";

/** The cup's own detector, so that a phone takes the same shakes and ignores the same knocks. */
interface BuiltDetector {
  SHAKE: number;
  createDetector(gentle: boolean, onMotion: (motion: number) => void): { sample(tMs: number, ...mg: number[]): void };
}

const DETECTOR = "/firmware/motion.js";
const MG_PER_MS2 = 1000 / 9.81;

const motionEvents = (globalThis as { DeviceMotionEvent?: { requestPermission?(): Promise<string> } })
  .DeviceMotionEvent;

/** True once the sensor has sent something. */
export const shakes = signal(false);
/** iOS wants to be asked, from a tap. */
export const mustAsk = signal(motionEvents?.requestPermission !== undefined);

export async function askForMotion(): Promise<void> {
  await motionEvents?.requestPermission?.().catch(() => undefined);
  mustAsk.value = false;
}

export function useShake(onShake: () => void): void {
  const latest = useRef(onShake);
  latest.current = onShake;
  const detector = useLater(async () => {
    // Without the detector, tapping still works.
    const built: BuiltDetector | undefined = motionEvents && (await import(DETECTOR).catch(() => undefined));
    return built?.createDetector(false, (motion) => motion === built.SHAKE && !isStale.peek() && latest.current());
  }, []);
  useListener(["devicemotion"], ({ accelerationIncludingGravity: felt, timeStamp }) => {
    if (!detector || felt?.x == null) return;
    shakes.value = true;
    detector.sample(timeStamp, ...[felt.x, felt.y, felt.z].map((axis) => (axis ?? 0) * MG_PER_MS2));
  });
}
