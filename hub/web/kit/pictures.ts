// The browser reads whatever picture people have, and sends the hub a plain one in base 64. What is no picture rejects.

import { LIMITS } from "../../api/limits.ts";

const PORTRAIT_SIDE = 256;
/** A crest of this side fits a request even if it does not pack at all. */
const CREST_SIDE = 400;
/** Below the last of these a JPEG shows blocks, and fewer pixels look better. */
const QUALITIES = [0.8, 0.7, 0.6, 0.5];
const SHRINK = 0.85;

async function imageIn(file: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return Object.assign(canvas.getContext("2d") as CanvasRenderingContext2D, { imageSmoothingQuality: "high" });
}

const base64Of = (canvas: HTMLCanvasElement, type: string, quality?: number) =>
  canvas.toDataURL(type, quality).replace(/^.*,/, "");

/** A PNG. A portrait is cut round from the middle, and a crest is kept whole. */
export async function squareOf(file: Blob, round: boolean): Promise<string> {
  const image = await imageIn(file);
  const side = round ? PORTRAIT_SIDE : CREST_SIDE;
  const pen = newCanvas(side, side);
  const scale = side / (round ? Math.min : Math.max)(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  if (round) {
    pen.arc(side / 2, side / 2, side / 2, 0, 2 * Math.PI);
    pen.clip();
  }
  pen.drawImage(image, (side - width) / 2, (side - height) / 2, width, height);
  return base64Of(pen.canvas, "image/png");
}

/** A JPEG, as large and as fine as the limit lets it be. */
export async function photoOf(file: Blob): Promise<string> {
  const image = await imageIn(file);
  for (let scale = Math.min(1, LIMITS.photoSide / Math.max(image.width, image.height)); ; scale *= SHRINK) {
    const [width = 1, height = 1] = [image.width, image.height].map((side) => Math.max(1, Math.floor(side * scale)));
    const pen = newCanvas(width, height);
    // What is transparent would be black.
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    for (const quality of QUALITIES) {
      const jpeg = base64Of(pen.canvas, "image/jpeg", quality);
      if (jpeg.length * 0.75 <= LIMITS.photoBytes) return jpeg;
    }
  }
}
