import { serveJobs } from "../runtime/workers.ts";
import { backUp } from "./back-up.ts";
import { type Asked, lookAt, stageMerge, stageTakingBack } from "./merge/merge.ts";
import { stage } from "./restore.ts";

/** A blob reaches the table's thread without a copy, and leaves it a part at a time. */
const PART_BYTES = 2 ** 18;

export const JOBS = {
  backUp({ data, now }: { data: string; now: number }) {
    const { zip, ...rest } = backUp(data, { withTonight: false, now });
    const parts = Array.from({ length: Math.ceil(zip.length / PART_BYTES) }, (_, at) =>
      zip.subarray(at * PART_BYTES, (at + 1) * PART_BYTES),
    );
    return { zip: new Blob(parts), ...rest };
  },

  stage: ({ data, zip }: { data: string; zip: Uint8Array }) => stage(data, zip, { isRunning: true }),
  lookAt: ({ data, zip }: { data: string; zip: Uint8Array }) => lookAt(data, zip),
  merge: ({ data, zip, ...asked }: Asked & { data: string; zip: Uint8Array }) => stageMerge(data, zip, asked),
  takeBack: stageTakingBack,
};

export default serveJobs(JOBS);
