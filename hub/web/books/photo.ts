import { LIMITS } from "../../api/limits.ts";

/** Below the last of these a JPEG shows blocks, and fewer pixels look better. */
const QUALITIES = [0.8, 0.7, 0.6, 0.5];
const SHRINK = 0.85;

/** A JPEG in base 64, as large and as fine as the limit lets it be. It rejects a file that is no picture. */
export async function photoOf(file: Blob): Promise<string> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  for (let scale = Math.min(1, LIMITS.photoSide / Math.max(image.width, image.height)); ; scale *= SHRINK) {
    const [width = 1, height = 1] = [image.width, image.height].map((side) => Math.max(1, Math.floor(side * scale)));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    // What is transparent would be black.
    context.fillStyle = "#fff";
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, width, height);
    for (const quality of QUALITIES) {
      const jpeg = canvas.toDataURL("image/jpeg", quality).replace(/^.*,/, "");
      if (jpeg.length * 0.75 <= LIMITS.photoBytes) return jpeg;
    }
  }
}
