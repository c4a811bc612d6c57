import { useId } from "preact/hooks";

const BODY = "M23 11q27-11 54 0l15 83q-42 18-84 0z";

/** A leather cup, upside down on the table, with a band in its owner's colour. */
export function LeatherCup({ paint, label }: { paint: string; label?: string }) {
  const shine = useId();
  return (
    <svg class="leather-cup" viewBox="0 0 100 108" role="img" aria-label={label} aria-hidden={!label}>
      <linearGradient id={shine}>
        <stop stop-opacity=".5" />
        <stop offset=".3" stop-color="#ffe2b0" stop-opacity=".28" />
        <stop offset=".55" stop-opacity=".05" />
        <stop offset="1" stop-opacity=".62" />
      </linearGradient>
      <ellipse cx="54" cy="97" rx="47" ry="11" opacity=".4" />
      <path d={BODY} fill="#8b4a1f" />
      <path d="M12 72q38 15 76 0l2.5 14q-40.5 17-81 0z" fill={paint} />
      <path d={BODY} fill={`url(#${shine})`} stroke="#1d0e05" stroke-width="1.5" stroke-linejoin="round" />
      <ellipse cx="50" cy="11" rx="27" ry="7" fill="#5c2f12" stroke="#1d0e05" stroke-width="1.5" />
      <ellipse cx="50" cy="11.5" rx="22" ry="4.5" fill="#7a411b" />
      <g fill="none" stroke="#f0d3a0" stroke-width="1.3" stroke-linecap="round">
        <path d="M23 19q27 11 54 0M14 67q36 14 72 0" stroke-dasharray="3 3" />
        <path d="M61 29l7 5m-1-6l-5 7M62 39l7 5m-1-6l-5 7M63 49l7 5m-1-6l-5 7M64 59l7 5m-1-6l-5 7" />
      </g>
    </svg>
  );
}
