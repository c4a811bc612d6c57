/** A count as a waiter keeps it: four strokes upright, and the fifth across them. */
export function Strokes({ count, label }: { count: number; label: string }) {
  const strokes = Array.from({ length: count }, (_, nth) => {
    const x = 6 * nth + 2 * Math.floor(nth / 5) + 4;
    return nth % 5 === 4 ? `M${x - 27} 19L${x - 3} 5` : `M${x} 2l-1 20`;
  });
  return (
    <svg class="tally" viewBox={`0 0 ${6.4 * count + 3} 24`} role="img" aria-label={label}>
      <path d={strokes.join("")} stroke="currentColor" stroke-width="2.5" stroke-linecap="round" />
    </svg>
  );
}
