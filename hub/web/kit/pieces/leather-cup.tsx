import { useId } from "preact/hooks";

const UPSIDE_DOWN = {
  body: "M23 12h54l15 82q-42 18-84 0z",
  band: "M12 72q38 15 76 0l2.5 14q-40.5 17-81 0z",
  seams: "M23 20q27 11 54 0M14 67q36 14 72 0",
  top: 27,
  inside: "#84481e",
};

const UPRIGHT = {
  body: "M9 12h82L77 96q-27 13-54 0z",
  band: "M10.5 21q39.5 17 79 0L87 35q-37 16-74 0z",
  seams: "M15 40q35 15 70 0M23 89q27 12 54 0",
  top: 41,
  inside: "#1d0e05",
};

interface LeatherCupProps {
  paint: string;
  /** Empty and ready to be taken up, rather than upside down on the dice. */
  upright?: boolean;
  label?: string;
}

/** A leather cup with a band in its owner's colour. */
export function LeatherCup({ paint, upright, label }: LeatherCupProps) {
  const shine = useId();
  const shape = upright ? UPRIGHT : UPSIDE_DOWN;
  return (
    <svg
      class="leather-cup"
      viewBox="0 0 100 108"
      overflow="visible"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <linearGradient id={shine}>
        <stop stop-opacity=".5" />
        <stop offset=".3" stop-color="#ffe2b0" stop-opacity=".28" />
        <stop offset=".55" stop-opacity=".05" />
        <stop offset="1" stop-opacity=".62" />
      </linearGradient>
      <ellipse cx="54" cy="97" rx={upright ? 34 : 47} ry="11" opacity=".4" />
      <path d={shape.body} fill="#8b4a1f" />
      <path d={shape.band} fill={paint} />
      <g stroke="#1d0e05" stroke-width="1.5" stroke-linejoin="round">
        <path d={shape.body} fill={`url(#${shine})`} />
        <ellipse cx="50" cy="12" rx={shape.top} ry={shape.top / 4} fill="#6b3816" />
      </g>
      <ellipse cx="50" cy="12.5" rx={shape.top - 5} ry={shape.top / 4 - 2.5} fill={shape.inside} />
      <g fill="none" stroke="#f0d3a0" stroke-width="1.3" stroke-linecap="round">
        <path d={shape.seams} stroke-dasharray="3 3" />
        {[0, 1, 2, 3].map((nth) => (
          <path key={nth} d={`M${upright ? 64 - nth : 61 + nth} ${(upright ? 52 : 29) + 10 * nth}l7 5m-1-6l-5 7`} />
        ))}
      </g>
    </svg>
  );
}
