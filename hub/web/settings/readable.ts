import { notify } from "../kit/controls/notices.tsx";

export const LARGEST_FILE_MB = 25;

const TOO_LARGE = {
  de: `Die Datei ist größer als ${LARGEST_FILE_MB} MB.`,
  en: `The file is larger than ${LARGEST_FILE_MB} MB.`,
};
const UNREADABLE = {
  picture: {
    de: "Darin findet der Browser kein Bild. JPEG und PNG gehen immer.",
    en: "The browser finds no picture in that. JPEG and PNG always work.",
  },
  sound: {
    de: "Darin findet der Browser keinen Ton. MP3 und WAV gehen immer.",
    en: "The browser finds no sound in that. MP3 and WAV always work.",
  },
};

/** What `convert` makes of a file, or nothing and a notice that says why. */
export async function readable<Made>(
  file: Blob,
  what: keyof typeof UNREADABLE,
  convert: (file: Blob) => Promise<Made>,
) {
  const fits = file.size <= LARGEST_FILE_MB * 2 ** 20;
  const made = fits ? await convert(file).catch(() => undefined) : undefined;
  if (made === undefined) notify(fits ? UNREADABLE[what] : TOO_LARGE);
  return made;
}
