import { useEffect, useState } from "preact/hooks";

/** Calls `run` after `ms`, and begins to wait again whenever one of `inputs` changes. */
export function useTimeout(run: () => unknown, ms: number, inputs: unknown[]): void {
  useEffect(() => {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  }, inputs);
}

/** What `work` gave for the latest `inputs` that it has finished. It begins after painting, so no throw waits for it. */
export function useLater<Value>(work: () => Value | Promise<Value>, inputs: unknown[]): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let wanted = true;
    void Promise.resolve(work()).then((got) => wanted && setValue(got));
    return () => {
      wanted = false;
    };
  }, inputs);
  return value;
}
