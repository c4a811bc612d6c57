// Draws a piece of a page onto a canvas: its boxes, pictures and words, where the browser has laid them out.

import { type ComponentChild, render } from "preact";
import { newCanvas } from "../kit/pictures.ts";

const WIDTH = 1080;
const SIDES = ["top", "right", "bottom", "left"] as const;

type Pen = CanvasRenderingContext2D;

function drawBox(pen: Pen, { x, y, width, height }: DOMRect, style: CSSStyleDeclaration): void {
  pen.fillStyle = style.backgroundColor;
  pen.fillRect(x, y, width, height);
  for (const side of SIDES) {
    const border = (what: string) => style.getPropertyValue(`border-${side}-${what}`);
    const whole = Number.parseFloat(border("width"));
    const thick = border("style") === "double" ? whole / 3 : whole;
    pen.fillStyle = border("color");
    for (const inset of new Set([0, whole - thick])) {
      if (side === "top" || side === "bottom")
        pen.fillRect(x, side === "top" ? y + inset : y + height - inset - thick, width, thick);
      else pen.fillRect(side === "left" ? x + inset : x + width - inset - thick, y, thick, height);
    }
  }
}

/** Word by word, and letter by letter where a word is spaced out or broken. */
function drawText(pen: Pen, node: Text, style: CSSStyleDeclaration): void {
  pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  pen.fillStyle = style.color;
  const range = document.createRange();
  function draw(text: string, from: number): void {
    range.setStart(node, from);
    range.setEnd(node, from + text.length);
    const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
    const [box, letters] = [boxes[0], [...text.matchAll(/./gu)]];
    if (letters.length > 1 && (boxes.length > 1 || style.letterSpacing !== "normal")) {
      for (const { 0: letter, index } of letters) draw(letter, from + index);
    } else if (box) {
      const shown = style.textTransform === "uppercase" ? text.toUpperCase() : text;
      const ascent = pen.measureText(shown).fontBoundingBoxAscent ?? 0.8 * box.height;
      pen.fillText(shown, box.x, box.y + ascent, box.width);
    }
  }
  for (const { 0: word, index } of node.data.matchAll(/\S+/g)) draw(word, index);
}

/** One that does not load is left out. */
const loaded = (image: HTMLImageElement) =>
  image.decode().then(
    () => image,
    () => undefined,
  );

function imageOf(svg: SVGSVGElement, { width, height }: DOMRect): HTMLImageElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  copy.setAttribute("width", `${4 * width}`);
  copy.setAttribute("height", `${4 * height}`);
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  return Object.assign(new Image(), { src });
}

async function drawElement(pen: Pen, element: Element): Promise<void> {
  const [box, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
  if (style.display === "none") return;
  if (element instanceof HTMLImageElement || element instanceof SVGSVGElement) {
    const image = await loaded(element instanceof SVGSVGElement ? imageOf(element, box) : element);
    if (!image) return;
    const scale = Math.min(box.width / image.naturalWidth, box.height / image.naturalHeight);
    const [width, height] = [scale * image.naturalWidth, scale * image.naturalHeight];
    pen.drawImage(image, box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
    return;
  }
  if (style.display !== "contents") drawBox(pen, box, style);
  for (const child of element.childNodes) {
    if (child instanceof Text) drawText(pen, child, style);
    else if (child instanceof Element) await drawElement(pen, child);
  }
}

/** A PNG, laid out by `.pictured` whatever the screen's size. */
export async function pictureOf(content: ComponentChild): Promise<Blob | null> {
  const stage = document.body.appendChild(Object.assign(document.createElement("div"), { className: "pictured" }));
  try {
    render(content, stage);
    await Promise.all([...stage.querySelectorAll("img")].map(loaded));
    // Laying it out asks for the fonts that it needs.
    stage.getBoundingClientRect();
    await document.fonts.ready;
    const { x, y, width, height } = stage.getBoundingClientRect();
    const scale = WIDTH / width;
    const pen = newCanvas(WIDTH, height * scale);
    pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    await drawElement(pen, stage);
    return await new Promise((resolve) => pen.canvas.toBlob(resolve));
  } finally {
    render(null, stage);
    stage.remove();
  }
}
