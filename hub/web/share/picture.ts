/** What goes into the group chat. */
export interface Shared {
  readonly title: string;
  readonly subtitle: string;
  readonly rows: readonly (readonly [what: string, figure: string])[];
  readonly note?: string;
  /** The club's name, and the address of its crest. */
  readonly club?: string | null;
  readonly crest?: string;
}

const WIDTH = 1080;
const EDGE = 36;
const LEFT = 96;
const RIGHT = WIDTH - LEFT;
const HEAD = 290;
const CREST = 150;
const CLUB_LINE = 56;
const ROW = 78;
const HEADING = '"Alfa Slab One", serif';
const TEXT = "Bitter, serif";

export function textOf({ title, subtitle, rows, note, club }: Shared): string {
  const lines = rows.map(([what, figure]) => (figure ? `${what}: ${figure}` : what));
  return [`🎲 ${title}`, ...(club ? [club] : []), subtitle, "", ...lines, ...(note ? ["", note] : [])]
    .join("\n")
    .replaceAll("\u00a0", " ");
}

/** A crest that does not load is left out. */
async function imageAt(address: string | undefined): Promise<HTMLImageElement | undefined> {
  if (!address) return undefined;
  const image = Object.assign(new Image(), { src: address });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

/** A beer mat on the table, as a PNG. */
export async function pictureOf({ title, subtitle, rows, note, club, crest }: Shared): Promise<Blob | null> {
  await Promise.all([`40px ${HEADING}`, `40px ${TEXT}`, `700 40px ${TEXT}`].map((font) => document.fonts.load(font)));
  const image = await imageAt(crest);
  const top = club ? CLUB_LINE : 0;
  const head = top + HEAD;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: head + rows.length * ROW + (note ? 170 : 110),
  });
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  const box = (colour: string, x: number, y: number, width: number, height: number) => {
    pen.fillStyle = colour;
    pen.fillRect(x, y, width, height);
  };
  /** Gives the width that the text took. A longer one than `room` is squeezed. */
  const write = (text: string, font: string, colour: string, x: number, y: number, room: number) => {
    Object.assign(pen, { font, fillStyle: colour, textAlign: x === RIGHT ? "right" : "left" });
    pen.fillText(text, x, y, room);
    return Math.min(room, pen.measureText(text).width);
  };
  const room = RIGHT - LEFT;
  box("#3b2211", 0, 0, WIDTH, canvas.height);
  box("#f6ecd4", EDGE, EDGE, WIDTH - 2 * EDGE, canvas.height - 2 * EDGE);
  if (image) {
    const scale = CREST / Math.max(image.width, image.height);
    const [width, height] = [scale * image.width, scale * image.height];
    pen.drawImage(image, RIGHT - width, top + 160 - height / 2, width, height);
  }
  const beside = room - (image ? CREST + 20 : 0);
  if (club) write(club, `700 36px ${TEXT}`, "#2a1a0e", LEFT, 124, room);
  write(title, `72px ${HEADING}`, "#a5241b", LEFT, top + 160, beside);
  write(subtitle, `38px ${TEXT}`, "#5f4a33", LEFT, top + 222, beside);
  box("#2a1a0e", LEFT, top + 256, room, 6);
  rows.forEach(([what, figure], at) => {
    const y = head + at * ROW + 40;
    const taken = write(figure, `40px ${HEADING}`, "#2a1a0e", RIGHT, y, room * 0.6);
    write(what, `700 44px ${TEXT}`, "#2a1a0e", LEFT, y, room - taken - 30);
    box("#2a1a0e33", LEFT, y + 24, room, 2);
  });
  if (note) write(note, `32px ${TEXT}`, "#5f4a33", LEFT, head + rows.length * ROW + 56, room);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
