import { effect, type Signal, signal } from "@preact/signals";

/** A text that outlasts a reload. Where the browser forbids storage, it lasts as long as the page. */
export function remembered(name: string): Signal<string | null> {
  const key = `knobel.${name}`;
  const text = signal<string | null>(null);
  try {
    text.value = localStorage.getItem(key);
    effect(() => (text.value === null ? localStorage.removeItem(key) : localStorage.setItem(key, text.value)));
  } catch {}
  return text;
}
