import * as v from "valibot";
import { type ContentOf, storedFormat, whole } from "../files/stored.ts";

/** What the last merge has brought. */
export const RECEIPT_FILE = storedFormat(
  "last-merge.json",
  v.object({
    /** When the file was made. */
    made: v.string(),
    /** The folder in `before-merge/` that holds the club as it was. */
    kept: whole,
    /** Of entries and evenings. */
    uids: v.array(v.string()),
    /** Of the facts that it changed. */
    versions: v.record(v.string(), v.string()),
  }),
);
export type Receipt = ContentOf<typeof RECEIPT_FILE>;
