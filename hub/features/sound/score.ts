// The band's pieces. One for a throw spells its dice in steps of the scale: re re do is 2-2-1, do do do is 1-1-1.
import type { Piece } from "../../api/sound.ts";

export type Horn = "trumpet" | "trombone" | "tuba";
export type Drum = "bass" | "snare" | "cymbal";

export interface Note {
  /** When it begins and how long it lasts, in beats. */
  readonly at: number;
  readonly beats: number;
  /** A MIDI note number: 60 is middle C. */
  readonly pitch: number;
  /** Semitones by which it slides while it ends. */
  readonly slide: number;
}

export interface Score {
  readonly bpm: number;
  readonly horns: readonly { readonly horn: Horn; readonly level: number; readonly notes: readonly Note[] }[];
  /** The beats on which each is struck. */
  readonly drums: Readonly<Record<Drum, readonly number[]>>;
}

const STEPS = "C.D.EF.G.A.B";

/** Words such as `Bb3:1.5`, a pitch and its beats. `-` is a rest, and `F5:1:-4` falls four semitones. */
function part(horn: Horn, level: number, line: string): Score["horns"][number] {
  const notes: Note[] = [];
  let at = 0;
  for (const word of line.split(/[ |]+/)) {
    const [name = "", length, slide = 0] = word.split(":");
    const beats = Number(length);
    const pitch = STEPS.indexOf(name.charAt(0)) - Number(name[1] === "b") + 12 * (Number(name.at(-1)) + 1);
    if (name !== "-") notes.push({ at, beats, pitch, slide: Number(slide) });
    at += beats;
  }
  return { horn, level, notes };
}

const roll = (from: number, to: number) => Array.from({ length: (to - from) * 8 }, (_, n) => from + n / 8);

export const SCORES: Readonly<Record<Piece, Score>> = {
  /** A state parade struts up to its top note and cracks it. The trombone owns up, 2-2-1; the tuba is late. */
  honecker: {
    bpm: 168,
    horns: [
      part("trumpet", 1, "Bb4:.75 A4:.25 Bb4:.5 D5:.5 C5:.25 D5:.25 Eb5:.5 | Gb5:.75:-7"),
      part("trumpet", 0.55, "F4:.75 Eb4:.25 F4:.5 Bb4:.5 A4:.25 Bb4:.25 C5:.5 | F5:.75:-9"),
      part("trombone", 0.5, "-:.5 D4:.25 -:.75 F4:.25 -:.75 Eb4:.25"),
      part("trombone", 1.15, "-:4.25 C4:.5 C4:.75:-2 Bb3:1.25:-1"),
      part("tuba", 0.9, "Bb2:.5 -:.5 F2:.5 -:.5 A2:.5 -:.5 | F2:.5 -:3.5 | Bb1:.5:-2"),
    ],
    drums: { bass: [0, 1, 2, 3, 7], snare: [0.5, 1.5, ...roll(2, 3)], cymbal: [3] },
  },
  /** Three blows on the keynote, one for each 1, and the whole band climbs home by the flat sixth's back stairs. */
  schockOut: {
    bpm: 160,
    horns: [
      part("trumpet", 1, "Eb5:.5 -:.25 Eb5:.5 -:.25 Eb5:.5 | Bb4:.25 B4:.25 Gb5:.5 F5:.25 Db5:.25 Ab5:.5 | G5:2.5"),
      part("trumpet", 0.6, "Eb4:.5 -:.25 Eb4:.5 -:.25 Eb4:.5 | -:.5 Eb5:.5 -:.5 D5:.5 | Eb5:2.5"),
      part("trombone", 0.7, "Eb3:.5 -:.25 Eb3:.5 -:.25 Eb3:.5 | -:.5 Gb4:.5 -:.5 F4:.5 | Bb3:2.5"),
      part("tuba", 0.9, "Eb2:.5 -:.25 Eb2:.5 -:.25 Eb2:.5 | B1:1 Bb1:1 | Eb2:2.5"),
    ],
    drums: { bass: [0, 0.75, 1.5, 4], snare: [0, 0.75, 1.5, ...roll(2.5, 4)], cymbal: [4] },
  },
  /** The Honecker's 2-2-1 three times, each a third higher and less ashamed, and then a coronation. */
  hattrick: {
    bpm: 168,
    horns: [
      part("trombone", 1, "C4:.5 C4:.25 Bb3:.75 | E4:.5 E4:.25 D4:.75 | A3:.5 A3:.25 C4:.75 | Eb4:1 | D4:3"),
      part("trumpet", 0.75, "-:1.5 | E5:.5 E5:.25 D5:.75 | C5:.5 C5:.25 A4:.75 | Bb4:.5 C5:.5 | F5:3"),
      part("trumpet", 1, "-:3 | G5:.5 G5:.25 F5:.75 | Gb5:.5 Ab5:.5 | Bb5:3"),
      part("tuba", 0.9, "F2:.75 Bb1:.75 | A2:.75 D2:.75 | C2:.75 F2:.75 | Gb2:.5 Ab2:.5 | Bb2:3"),
    ],
    drums: { bass: [0.75, 2.25, 3.75, 5.5], snare: [0.75, 2.25, 3.75, ...roll(4.5, 5.5)], cymbal: [5.5] },
  },
  /** Fa re do is 4-2-1: once with a curtsy, and once an octave up with a twirl. */
  jule: {
    bpm: 176,
    horns: [
      part("trombone", 1, "Bb3:.5 G3:.5 F3:.75 -:.25 | D4:.5 Bb3:.5 | A3:1.75"),
      part("trumpet", 1, "-:2 | Bb5:.5 G5:.25 E5:.25 | F5:1.75"),
      part("trumpet", 0.55, "D5:.5 Bb4:.5 A4:.75 -:.25 | F5:.5 C5:.5 | C5:1.75"),
      part("tuba", 0.85, "Bb2:.5 C3:.5 F2:.75 -:.25 | G2:.5 C2:.5 | F2:1.75"),
    ],
    drums: { bass: [0, 1, 3], snare: [0.5, 2, 2.5], cymbal: [3] },
  },
  /** The trombone shrugs downstairs in threes, and stops on the landing: it is only a half. */
  half: {
    bpm: 150,
    horns: [
      part("trombone", 1.1, "G4:.33 Eb4:.33 C4:.34 F4:.33 D4:.33 Ab3:.34 | G3:.5 -:.25 B3:1.5:-1"),
      part("trumpet", 0.45, "-:2.75 | F4:1.5:-1"),
      part("tuba", 0.9, "C3:.75 -:.25 F2:.75 -:.25 | G2:.5 -:.25 G1:1.5"),
    ],
    drums: { bass: [0, 1, 2.75], snare: [2], cymbal: [] },
  },
  /** Two trumpets call each other out, a step higher each time, and end nose to nose. */
  final: {
    bpm: 172,
    horns: [
      part("trumpet", 1, "D5:.25 D5:.25 A5:.5 -:1 | E5:.25 E5:.25 B5:.5 -:.5 | A5:2"),
      part("trombone", 1, "-:1 D4:.25 D4:.25 Ab3:.5 | -:1 Bb3:.5 | G4:2"),
      part("tuba", 0.9, "D2:.5 -:.5 D2:.5 -:.5 | C2:.5 -:.5 Bb1:.5 | A1:2"),
    ],
    drums: { bass: [0, 1, 2, 3, 3.5], snare: [...roll(2.5, 3.5)], cymbal: [3.5] },
  },
  /** The loser is carried out to a limping march, until the tuba remembers the beer and turns it into a polka. */
  game: {
    bpm: 152,
    horns: [
      part(
        "trombone",
        1.1,
        "F4:1 Eb4:.25 Db4:.75 | C4:.25 Db4:.25 Bb3:.5 Gb3:1:-1 | -:.5 D4:.25 -:.75 Eb4:.25 -:.25 | D4:1.5",
      ),
      part("trumpet", 0.9, "-:4 | F5:.25 G5:.25 F5:.25 D5:.25 G5:.5 A5:.5 | Bb5:1.5"),
      part("trumpet", 0.45, "Db5:1 Bb4:1 | Gb4:1 Eb4:1:-1 | -:2 | F5:1.5"),
      part("tuba", 1, "Bb1:1 Gb2:1 | Eb2:1 F2:1 | Bb2:.5 -:.5 F2:.5 -:.5 | Bb1:1.5"),
    ],
    drums: { bass: [0, 1, 2, 3, 4, 5, 6], snare: [4.5, 5.5], cymbal: [6] },
  },
  /** The whole band walks straight down the scale without a stop, and through the cellar door. */
  durchmarsch: {
    bpm: 184,
    horns: [
      part(
        "trumpet",
        1,
        "C6:.5 Bb5:.5 Ab5:.5 G5:.5 F5:.5 Eb5:.5 Db5:.5 C5:.5 | B4:.25 C5:.25 -:.5 Gb5:1:-12 | -:.5 C5:2",
      ),
      part(
        "trombone",
        0.9,
        "Eb4:.5 D4:.5 C4:.5 Bb3:.5 Ab3:.5 G3:.5 F3:.5 Eb3:.5 | D3:.25 Eb3:.25 -:.5 C4:1:-12 | -:.5 E4:2",
      ),
      part("tuba", 1, "C3:.5 G2:.5 C3:.5 G2:.5 F2:.5 C2:.5 Db2:.5 Ab1:.5 | G1:.5 -:2 | C2:2"),
    ],
    drums: { bass: [0, 1, 2, 3, 4, 6.5], snare: [0.5, 1.5, 2.5, 3.5, ...roll(5, 6.5)], cymbal: [5, 6.5] },
  },
};
