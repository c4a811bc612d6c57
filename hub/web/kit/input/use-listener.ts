import { useEffect, useRef } from "preact/hooks";

/** What a browser takes as leave to make sound, or to play a video with a sound track. */
export const GESTURES = ["click", "keydown", "touchend"] as const;

/** Hears these events of the whole page for as long as a component is shown. */
export function useListener<Type extends keyof WindowEventMap>(
  types: readonly Type[],
  listener: (event: WindowEventMap[Type]) => unknown,
  capture = false,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(() => {
    const hear = (event: WindowEventMap[Type]) => latest.current(event);
    for (const type of types) addEventListener(type, hear, capture);
    return () => {
      for (const type of types) removeEventListener(type, hear, capture);
    };
  }, []);
}
