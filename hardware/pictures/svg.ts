/** The few SVG elements that the drawings are made of. */
import { createRequire } from "node:module";
import { Resvg } from "@resvg/resvg-js";
import UPNG from "upng-js";
import type { Point } from "../layout.ts";

type Attributes = Record<string, string | number>;

export const INK = "#1d2330";
const short = (value: number) => Number(value.toFixed(2));

export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? short(value) : value}"`,
  );
  return `<${name}${written.join("")}${children.length ? `>${children.join("")}</${name}>` : "/>"}`;
}

export const text = ([x, y]: Point, words: string, attributes: Attributes = {}) =>
  element("text", { x, y, ...attributes }, words.replaceAll("&", "&amp;").replaceAll("<", "&lt;"));
export const MIDDLE = { "text-anchor": "middle" };
export const END = { "text-anchor": "end" };
export const BOLD = { "font-weight": "bold" };

const pathOf = (points: Point[]) => `M${points.map((point) => point.map(short).join(" ")).join(" ")}`;

export const line = (points: Point[], attributes: Attributes = {}) =>
  element("path", { d: pathOf(points), fill: "none", stroke: INK, ...attributes });
export const dot = ([cx, cy]: Point, r: number, attributes: Attributes = {}) =>
  element("circle", { cx, cy, r, ...attributes });
export const box = ([x, y]: Point, [width, height]: Point, attributes: Attributes) =>
  element("rect", { x, y, width, height, ...attributes });

/** On white, so that it reads on a dark page too. */
export const sheet = ([width, height]: Point, unit: "px" | "mm", ...children: string[]) =>
  `${element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${height}`,
      width: width + unit,
      height: height + unit,
      "font-family": "DejaVu Sans, Verdana, sans-serif",
      "font-size": 12,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
      fill: INK,
    },
    box([0, 0], [width, height], { fill: "#fff" }),
    children.join("\n"),
  )}\n`;

const FONTS = ["DejaVuSans", "DejaVuSans-Bold"].map((name) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`),
);

/** KiCad's drawing, without the empty paper round it. */
export function trimmed(svg: string): string {
  const ink = new Resvg(svg, { font: { loadSystemFonts: false } }).getBBox();
  if (!ink) return svg;
  const margin = ink.width / 50;
  const [width, height] = [ink.width + 2 * margin, ink.height + 2 * margin];
  const frame = `width="${width}" height="${height}" viewBox="${ink.x - margin} ${ink.y - margin} ${width} ${height}"`;
  return svg.replace(/width="[^"]*" height="[^"]*" viewBox="[^"]*"/, frame);
}

/** With a palette of 256 colours, which makes the file a third of the size. */
export function toPng(svg: string, width?: number): Uint8Array {
  const image = new Resvg(svg, {
    font: { loadSystemFonts: false, fontFiles: FONTS },
    background: "#fff",
    fitTo: width ? { mode: "width", value: width } : { mode: "original" },
  }).render();
  return new Uint8Array(UPNG.encode([new Uint8Array(image.pixels).buffer], image.width, image.height, 256));
}
