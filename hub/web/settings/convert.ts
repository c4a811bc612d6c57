// The browser reads whatever picture or sound people have, and sends the hub one plain form of each.

import { LIMITS } from "../../api/limits.ts";
import { SAMPLE_HZ } from "../../api/sound.ts";

export const LARGEST_FILE_MB = 25;
const PORTRAIT_SIDE = 256;
/** A crest of this side fits a request even if it does not pack at all. */
const CREST_SIDE = 400;
const PEAK = 0.84;
const FADE_S = 0.03;

function base64Of(bytes: Uint8Array): string {
  let text = "";
  for (const byte of bytes) text += String.fromCharCode(byte);
  return btoa(text);
}

/** A PNG in base 64. A portrait is cut round from the middle, and a crest is kept whole. */
export async function pictureOf(file: Blob, round: boolean): Promise<string> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const side = round ? PORTRAIT_SIDE : CREST_SIDE;
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const scale = side / (round ? Math.min : Math.max)(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  if (round) {
    context.arc(side / 2, side / 2, side / 2, 0, 2 * Math.PI);
    context.clip();
  }
  context.imageSmoothingQuality = "high";
  context.drawImage(image, (side - width) / 2, (side - height) / 2, width, height);
  return canvas.toDataURL("image/png").replace(/^.*,/, "");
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
