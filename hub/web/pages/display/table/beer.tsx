/** For whoever is out of the half, and has a hand free. */
export function Beer() {
  return (
    <svg class="beer" viewBox="0 0 80 100" aria-hidden="true">
      <ellipse cx="36" cy="93" rx="32" ry="6" opacity=".35" />
      <path d="M57 36h9q8 0 8 9v19q0 10-17 12" fill="none" stroke="#dfe9e6" stroke-width="7" />
      <path d="M10 22h48v64q0 8-8 8H18q-8 0-8-8z" fill="#f0a81e" stroke="#dfe9e6" stroke-width="4" />
      <path d="M22 44v38M34 48v34M46 44v38" stroke="#ffd970" stroke-width="5" stroke-linecap="round" />
      <path d="M8 31C-1 22 8 10 17 13c3-10 18-11 23-3 9-6 19 0 18 7 9 5 5 16-3 15H32v6q-5 9-10 0v-6z" fill="#fffaf0" />
    </svg>
  );
}
