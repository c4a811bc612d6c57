import { Refused } from "../../../shared/words/refused.ts";
import type { Row } from "../../files/text/rows.ts";
import { isNumber } from "./numbers.ts";
import type { Sheet } from "./sheet.ts";

export interface Column {
  at: number;
  /** The words of its heading, in lower case. */
  words: string[];
}

export interface Columns {
  time: Column | undefined;
  axes: Column[];
}

const AXES = ["x", "y", "z"];
const TIME =
  /^(t|ts|time.*|zeit.*|uhrzeit|datetime|elapsed|epoc.*|(milli|micro|nano)?(s|se[ck]|seconds|sekunden)|[mun]s)$/;
const ACCELERATION = /^(a|acc.*|beschl.*|g|mg|gf|gforce|m\/s2)$/;
const WITHOUT_GRAVITY = /^(lin.*|user)$/;
const OTHER_SENSOR = /^(gyr.*|mag.*|rot.*|grav.*|dps|mdps|rad|deg|ut)$/;

/** `accX [m/s²]` has the words acc, x and m/s2. */
function wordsOf(heading: string): string[] {
  const spaced = heading
    .normalize("NFKC")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/μ/g, "u");
  const text = spaced.replace(
    /m ?(\/|_|per|·)? ?s(ec)? ?(\^|\*\*)?[-−]?2|m\/s\/s|mps2|(?<![a-z])mss(?![a-z])/g,
    " m/s2 ",
  );
  return (text.match(/m\/s2|[a-zäöü]+/g) ?? []).flatMap(
    (word) =>
      /^(a|gf|acc[a-z]*?|gyro?|mag)([xyz])$/.exec(word)?.slice(1) ??
      /^([xyz])(acc.*|axis)$/.exec(word)?.slice(1) ??
      word,
  );
}

const has = (column: Column, pattern: RegExp) => column.words.some((word) => pattern.test(word));

/** The row that names the axes, joined with a row of units under it; else the last row as wide as the samples. */
function headings(head: Row[], width: number): Column[] {
  const names = (row: Row) => AXES.every((axis) => row.cells.some((cell) => wordsOf(cell).includes(axis)));
  const wide = head.filter((row) => row.cells.filter(Boolean).length >= 3);
  const rows = wide.slice(wide.findLastIndex(names));
  return Array.from({ length: rows[0]?.cells.length ?? width }, (_, at) => ({
    at,
    words: rows.flatMap((row) => wordsOf(row.cells[at] ?? "")),
  }));
}

function axisColumn(columns: Column[], axis: string): Column | undefined {
  const named = columns.filter((column) => column.words.includes(axis) && !has(column, OTHER_SENSOR));
  const weighed = named.filter((column) => !has(column, WITHOUT_GRAVITY));
  if (named.length > 0 && weighed.length === 0) {
    throw new Refused({
      de: "Das ist lineare Beschleunigung, ohne Schwerkraft. Nimm die Beschleunigung mit g auf.",
      en: "it holds linear acceleration, without gravity. Record the acceleration with g.",
    });
  }
  const likely = weighed.length > 1 ? weighed.filter((column) => has(column, ACCELERATION)) : weighed;
  return likely.length === 1 ? likely[0] : undefined;
}

/** `chosen` counts from 1: time, x, y and z, or only the last three. */
export function findColumns({ head, body }: Sheet, chosen: number[] | undefined): Columns {
  const first = body[0] as Row;
  const columns = headings(head, first.cells.length);
  if (first.cells.slice(columns.length).some(isNumber)) {
    throw new Refused({
      de: `Zeile ${first.line} hat mehr Werte als Überschriften. Sind ihre Kommas Dezimalkommas, exportiere mit Semikolons.`,
      en: `line ${first.line} has more values than headings. If its commas are decimal commas, export it with semicolons.`,
    });
  }
  const inOrder = (picked: Column[]) => ({ time: picked.at(-4), axes: picked.slice(-3) });
  if (chosen) return inOrder(chosen.map((number) => columns[number - 1] ?? { at: number - 1, words: [] }));

  const filled = columns.filter(({ at }) => first.cells[at]);
  const axes = AXES.flatMap((axis) => axisColumn(columns, axis) ?? []);
  if (new Set(axes).size === 3) {
    const others = columns
      .filter((column) => column.words.length > 0 || filled.includes(column))
      .filter((column) => !axes.includes(column));
    const times = others.filter((column) => has(column, TIME));
    const time = times.find(({ at }) => isNumber(first.cells[at] ?? "")) ?? times[0];
    return { time: time ?? (others.length === 1 && others[0]?.at === 0 ? others[0] : undefined), axes };
  }
  const unnamed = AXES.filter((axis) => !columns.some((column) => column.words.includes(axis)));
  if (unnamed.length === 1)
    throw new Refused({
      de: `Es fehlt die Spalte für ${unnamed[0]}.`,
      en: `it has no column for ${unnamed[0]}.`,
    });
  if (filled.length <= 4 && !filled.some((column) => has(column, OTHER_SENSOR))) return inOrder(filled);
  throw new Refused({
    de: "Es ist unklar, in welchen Spalten Zeit und Beschleunigung stehen. Nenn sie: --columns 1,2,3,4.",
    en: "it is not clear which columns hold the time and the acceleration. Name them: --columns 1,2,3,4.",
  });
}
