import type { Scene } from "../../../scene/scene.ts";
import { words } from "./words.ts";

/** Chalk strokes in fives, the fifth across the other four. */
export function Strokes({ count, label }: { count: number; label: string }) {
  const stroke = (nth: number) => {
    const x = 6 * nth + 2 * Math.floor(nth / 5) + 4;
    return nth % 5 === 4 ? `M${x - 27} 19L${x - 3} 5` : `M${x} 2l-1 20`;
  };
  return (
    <svg class="tally" viewBox={`0 0 ${6.4 * count + 3} 24`} role="img" aria-label={label}>
      <path d={Array.from({ length: count }, (_, nth) => stroke(nth)).join("")} />
    </svg>
  );
}

/** A player's lost halves: this game's coasters, or in a tournament the Striche. */
export function Marks({ scene: { table, shown }, player }: { scene: Scene; player: string }) {
  const { format, rules } = table.position;
  const count = (format.kind === "games" ? shown.coasters : table.lostHalves).filter(
    (loser) => loser === player,
  ).length;
  if (count === 0) return null;
  if (format.kind !== "games") return <Strokes count={count} label={words.value.strikes(count)} />;
  return (
    <div class="coasters" role="img" aria-label={words.value.coasters(count, rules.words === "jule")}>
      {Array.from({ length: count }, (_, nth) => (
        <i key={nth}>{["1", "½", "⅓"][rules.halves - 1]}</i>
      ))}
    </div>
  );
}

/** The evening's tally, which stands where a refereed table has the Deckel. */
export function LostGames({ scene: { table }, player }: { scene: Scene; player: string }) {
  const count = table.lostGames.filter((loser) => loser === player).length;
  if (count === 0) return null;
  return (
    <div class="lost-games grow">
      <Strokes count={count} label={words.value.lostGames(count)} />
      <span aria-hidden="true">{words.value.lostGames(count)}</span>
    </div>
  );
}
