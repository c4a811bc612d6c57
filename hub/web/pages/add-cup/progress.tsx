import { signal } from "@preact/signals";

/** Of the job that is writing to the cup, from 0 to 1. */
export const progress = signal<number>();

const stay = (event: Event) => event.preventDefault();

/** Leaving the page would break the job off, so the browser asks first. */
export async function tracking(job: (onProgress: (share: number) => void) => Promise<void>): Promise<void> {
  addEventListener("beforeunload", stay);
  progress.value = 0;
  try {
    await job((share) => (progress.value = share));
  } finally {
    progress.value = undefined;
    removeEventListener("beforeunload", stay);
  }
}

export function Progress({ label }: { label: string }) {
  if (progress.value === undefined) return null;
  return (
    <label class="field">
      {label} {Math.floor(100 * progress.value)} %
      <progress value={progress.value} />
    </label>
  );
}
