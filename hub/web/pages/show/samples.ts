// The browser reads whatever sound people have, and sends the hub one plain form.

import { LIMITS } from "../../../api/limits.ts";
import { SAMPLE_HZ } from "../../../api/sound.ts";

const PEAK = 0.84;
const FADE_S = 0.03;

function base64Of(bytes: Uint8Array): string {
  let text = "";
  for (const byte of bytes) text += String.fromCharCode(byte);
  return btoa(text);
}

/** Samples in base 64: from where the sound begins, as loud as the band, and cut at the limit. */
export async function samplesOf(file: Blob): Promise<{ samples: string; cut: boolean }> {
  const decoded = await new OfflineAudioContext(1, 1, SAMPLE_HZ).decodeAudioData(await file.arrayBuffer());
  const channels = Array.from({ length: decoded.numberOfChannels }, (_, at) => decoded.getChannelData(at));
  const mono = decoded.getChannelData(0).map((_, n) => channels.reduce((sum, channel) => sum + (channel[n] ?? 0), 0));
  const peakOf = (part: Float32Array) => part.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const audible = peakOf(mono) / 30;
  const start = mono.findIndex((sample) => Math.abs(sample) > audible);
  if (start < 0) throw new Error("It is silent");
  const kept = mono.subarray(start, start + LIMITS.soundSeconds * SAMPLE_HZ);
  const gain = (PEAK * 32_767) / peakOf(kept);
  const pcm = Int16Array.from(
    kept,
    (sample, n) => sample * gain * Math.min(1, (kept.length - n) / (FADE_S * SAMPLE_HZ)),
  );
  return { samples: base64Of(new Uint8Array(pcm.buffer)), cut: start + kept.length < mono.length };
}
