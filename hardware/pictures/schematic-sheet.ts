import { type Part, padsOf, padsOn } from "../circuit/part.ts";
import { type Point, plus } from "../layout.ts";
import { BOLD, box, END, MIDDLE, text } from "./svg.ts";
import * as symbols from "./symbols.ts";
import { BODY, caption, ending, moved, NET, REACH, SMALL, wire } from "./symbols.ts";

type Net = string | null | undefined;
const STEP = 104;

/** Draws parts with the nets that the netlist gives them, and knows which pads it has not drawn yet. */
export class SchematicSheet {
  readonly art: string[] = [];
  private readonly drawn = new Set<string>();

  constructor(private readonly parts: Part[]) {}

  part(ref: string): Part {
    const part = this.parts.find((candidate) => candidate.ref === ref);
    if (!part) throw new Error(`The schematic has a place for ${ref}, which the circuit lacks.`);
    return part;
  }

  /** Marks a pad as drawn, and gives its net. */
  take(part: Part, pad: string): Net {
    this.drawn.add(`${part.ref}.${pad}`);
    return part.nets[pad];
  }

  /** Two-ended parts in a row, each turned so that it meets the net before it. Gives the last end and its net. */
  series(start: Point, first: Net, refs: string[]): [Point, Net] {
    let [at, net] = [start, first];
    for (const [index, ref] of refs.entries()) {
      const part = this.part(ref);
      const symbol = symbols.TWO_ENDED[part.component.kind];
      const near = symbol?.pads.findIndex((pad) => part.nets[pad] === net) ?? -1;
      if (!symbol || near < 0) throw new Error(`The schematic would join ${ref} to ${net}, and the circuit does not.`);
      const centre = plus(at, [STEP / 2, 0]);
      if (index && padsOn(this.parts, net).length > 2)
        this.art.push(text(plus(at, [0, 14]), `${net}`, { ...MIDDLE, ...NET }));
      this.art.push(
        wire(at, plus(centre, [-REACH, 0])),
        moved(centre, symbol.art, near === 1),
        wire(plus(centre, [REACH, 0]), plus(at, [STEP, 0])),
        caption(plus(centre, [0, -13]), `${ref} ${part.component.value}`),
      );
      net = symbol.pads.map((pad) => this.take(part, pad))[1 - near];
      at = plus(at, [STEP, 0]);
    }
    return [at, net];
  }

  /** A row that ends in a rail or a name. */
  tail(start: Point, first: Net, refs: string[]) {
    this.art.push(ending(...this.series(start, first, refs), 1));
  }

  /** A row that begins with one too. */
  row(start: Point, first: Net, refs: string[]) {
    this.art.push(ending(start, first, -1));
    this.tail(start, first, refs);
  }

  /** A box with pins down both sides. `after` names the parts that follow a pin on the right. */
  chip(ref: string, corner: Point, sides: [string[], string[]], pitch: number, style: ChipStyle = {}) {
    const part = this.part(ref);
    const width = 130;
    const rows = Math.max(...sides.map((pins) => pins.length));
    this.art.push(
      box(corner, [width, (rows + 0.4) * pitch], BODY),
      text(plus(corner, [width / 2, -7]), `${ref} ${part.component.value}`, { ...MIDDLE, ...BOLD }),
    );
    for (const [side, pins] of sides.entries()) {
      const direction = side ? 1 : -1;
      for (const [row, pin] of pins.entries()) {
        const root = plus(corner, [side * width, (row + 0.7) * pitch]);
        const tip = plus(root, [24 * direction, 0]);
        const net = this.take(part, pin);
        const following = style.after?.(pin);
        this.art.push(
          wire(root, tip),
          text(plus(root, [-5 * direction, 4]), style.name?.(pin) ?? pin, side ? END : {}),
        );
        if (style.numbered) {
          const number = padsOf(part).findIndex(({ name }) => name === pin) + 1;
          this.art.push(text(plus(root, [11 * direction, -3]), `${number}`, { ...MIDDLE, ...SMALL }));
        }
        if (following) this.tail(tip, net, following);
        else this.art.push(ending(tip, net, direction));
      }
    }
  }

  missing(): string[] {
    return this.parts
      .flatMap(padsOf)
      .flatMap(({ part, name, net }) => (net && !this.drawn.has(`${part.ref}.${name}`) ? [`${part.ref}.${name}`] : []));
  }
}

interface ChipStyle {
  numbered?: boolean;
  name?: (pin: string) => string;
  after?: (pin: string) => string[] | undefined;
}
