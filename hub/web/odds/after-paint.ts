import { useEffect, useState } from "preact/hooks";

/** Works a figure out once the view that it is about has been painted, so that no throw waits for it. */
export function useAfterPaint<Figure>(work: () => Figure | undefined, inputs: unknown[]): Figure | undefined {
  const [figure, setFigure] = useState<Figure>();
  useEffect(() => setFigure(work()), inputs);
  return figure;
}
