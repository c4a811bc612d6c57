import "./piles.css";
import "./stock.css";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Voice } from "../../../../../shared/words/language.ts";
import { chipCount } from "../../../../../shared/words/results.ts";
import { Deckel } from "../../../kit/pieces/deckel.tsx";
import type { Scene } from "../../../scene/scene.ts";
import { words as sceneWords } from "../../../scene/words.ts";
import { words } from "./words.ts";

/** The last cup is lifted first. */
const FLIGHT_DELAY_MS = 600;
const FLIGHT_MS = 750;
/** From the first Deckel of a flight to its last, at most. */
const SPREAD_MS = 700;

function Fan({ count }: { count: number }) {
  return (
    <div class="fan" aria-hidden="true">
      {Array.from({ length: count }, (_, nth) => (
        <span key={nth} style={{ "--nth": nth }}>
          <Deckel />
        </span>
      ))}
    </div>
  );
}

/** `owner` is a player's name; the stock has none. */
export function Pile({ owner = "", count, voice }: { owner?: string; count: number; voice: Voice }) {
  return (
    <div class="pile" data-owner={owner} data-count={count} role="img" aria-label={chipCount(voice, count)}>
      <b>{count}</b>
      <Fan count={count} />
    </div>
  );
}

/** The stock, and what winners have laid aside where the rules have them do so. No player's name holds a colon. */
export function Stock({ scene: { table, voice }, count }: { scene: Scene; count: number }) {
  const { discarded, rules } = table.position;
  return (
    <div class="stock">
      <h2>{sceneWords.value.stock}</h2>
      <Pile count={count} voice={voice} />
      {rules.emptyStock === "discard" && (
        <div class="pile discards" data-owner=":discards" data-count={discarded}>
          <span>{words.value.discarded(discarded)}</span>
          <Fan count={discarded} />
        </div>
      )}
    </div>
  );
}

function fly(deckel: Element, from: DOMRect, delay: number): void {
  const to = deckel.getBoundingClientRect();
  const [x, y] = [from.x + (from.width - to.width) / 2 - to.x, from.y + (from.height - to.height) / 2 - to.y];
  deckel.animate(
    [
      { transform: `translate(${x}px, ${y}px) rotate(-200deg)`, zIndex: 20 },
      { transform: `translate(${x / 2}px, ${y / 2}px) rotate(-100deg) scale(1.9)`, zIndex: 20 },
      { transform: "none", zIndex: 20 },
    ],
    { duration: FLIGHT_MS, delay, easing: "ease-in-out", fill: "backwards" },
  );
}

/** Lets the Deckel that a pile has gained fly in from those that lost some. The numbers are right at once. */
export function useFlights(stage: RefObject<HTMLElement | null>): void {
  const counts = useRef(new Map<string | undefined, number>());
  useLayoutEffect(() => {
    const sources: Element[] = [];
    const arrivals: Element[] = [];
    for (const pile of stage.current?.querySelectorAll<HTMLElement>(".pile") ?? []) {
      const deckel = [...pile.querySelectorAll(".deckel")];
      const before = counts.current.get(pile.dataset.owner) ?? deckel.length;
      counts.current.set(pile.dataset.owner, deckel.length);
      arrivals.push(...deckel.slice(before));
      for (let gone = deckel.length; gone < before; gone++) sources.push(pile.lastElementChild ?? pile);
    }
    if (arrivals.length === 0 || matchMedia("(prefers-reduced-motion)").matches) return;
    const gapMs = Math.min(160, SPREAD_MS / arrivals.length);
    arrivals.forEach((deckel, nth) => {
      const source = sources[nth];
      if (source) fly(deckel, source.getBoundingClientRect(), FLIGHT_DELAY_MS + nth * gapMs);
    });
  });
}
