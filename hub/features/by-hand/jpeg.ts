import { LIMITS } from "../../api/limits.ts";
import { refuse } from "../../api/problems.ts";

const [START, END, SCAN] = [0xffd8, 0xffd9, 0xffda];
/** Baseline, extended and progressive. Each gives the picture's size. */
const FRAMES = [0xffc0, 0xffc1, 0xffc2];
/** Place, camera and comments stand in these. */
const isAbout = (marker: number) => (marker > 0xffe0 && marker < 0xffee) || marker === 0xfffe;

/** The picture and nothing else, or the refusal of a file that is no whole JPEG of a size that a yearbook has room for. */
export function plainJpeg(file: Buffer): Buffer {
  const isWhole = file.length > 4 && file.readUInt16BE(0) === START && file.readUInt16BE(file.length - 2) === END;
  const kept = [file.subarray(0, 2)];
  let fits = false;
  for (let at = 2; isWhole && file.length <= LIMITS.photoBytes && at + 9 < file.length; ) {
    const marker = file.readUInt16BE(at);
    if (marker === SCAN && fits) return Buffer.concat([...kept, file.subarray(at)]);
    if (FRAMES.includes(marker)) fits = [5, 7].every((side) => file.readUInt16BE(at + side) <= LIMITS.photoSide);
    const end = at + 2 + file.readUInt16BE(at + 2);
    if (!isAbout(marker)) kept.push(file.subarray(at, end));
    at = end;
  }
  throw refuse("notPhoto");
}
