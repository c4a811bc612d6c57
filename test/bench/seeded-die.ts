import { facesOf } from "../../shared/proof.ts";

/** A fair die that falls the same way for the same seed, by the formula that the cups use. */
export function seededDie(seed: string): () => number {
  let faces: number[] = [];
  let batch = 0;
  return () => {
    if (faces.length === 0) faces = facesOf(seed, String(batch++), 600);
    return faces.pop();
  };
}
