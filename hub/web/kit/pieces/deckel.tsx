/** One chip: a small round beer mat. The size is `--deckel`. */
export function Deckel() {
  return (
    <svg class="deckel" viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="51" cy="53" r="47" opacity=".4" />
      <circle cx="49" cy="49" r="46" fill="#f8eed6" stroke="#5b3d1e" stroke-width="2" />
      <circle cx="49" cy="49" r="35" fill="none" stroke="#a5241b" stroke-width="11" />
      <path d="M49 28l5 14 15 1-12 9 4 14-12-8-12 8 4-14-12-9 15-1z" fill="#c8921c" />
    </svg>
  );
}
