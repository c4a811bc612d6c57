import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import { ANSWERS, type FileReport, type MergeReport } from "../merge.ts";
import type { Download, Routes } from "../route.ts";
import { shape } from "../route.ts";

export interface BackupState {
  /** When the last one was made; null if none was. */
  readonly made: string | null;
  /** The evenings that have closed since. */
  readonly evenings: number;
  readonly due: boolean;
  /** When the file was made that was last taken in, if that can be taken back. */
  readonly merged: string | null;
  /** A restore or a merge is under way. */
  readonly reopening: boolean;
}

/** A backup holds the host's secret and the cups' keys. */
export const BACKUP_ROUTES = {
  "GET /api/backup": { who: "host", result: shape<BackupState>() },
  /** It leaves an open evening out, whose seed would show every covered die. */
  "POST /api/backup": { who: "host", result: shape<Download>() },
  /** The body is the zip. Once it has answered, the hub starts anew. The club that was there is `kept` in that folder. */
  "POST /api/restore": {
    who: "host",
    upload: "bytes",
    maxBytes: LIMITS.restoreBytes,
    input: v.instance(Uint8Array),
    result: shape<{ kept: string }>(),
  },
  /** The body is a backup. It changes nothing, and keeps the last such `file` at hand for half an hour. */
  "POST /api/backup/file": {
    who: "host",
    upload: "bytes",
    maxBytes: LIMITS.restoreBytes,
    input: v.instance(Uint8Array),
    result: shape<FileReport & { file: string }>(),
  },
  /** Adds what that file has and this hub lacks. `answers` go by the questions' ids. Once it is `done`, the hub starts anew. */
  "POST /api/merge": {
    who: "host",
    input: v.object({
      file: v.string(),
      answers: v.optional(v.record(v.string(), v.picklist(ANSWERS)), {}),
      preview: v.optional(v.boolean(), false),
    }),
    result: shape<MergeReport>(),
  },
  /** Takes the last merge back, and keeps what has been done since. The hub starts anew. */
  "POST /api/merge/undo": { who: "host" },
} as const satisfies Routes;
