import * as v from "valibot";
import type { ImportLine, ImportLook, ImportPreview } from "../import.ts";
import { CHOICE_KINDS, DATE_ORDERS } from "../import.ts";
import { LIMITS } from "../limits.ts";
import type { Routes } from "../route.ts";
import { shape } from "../route.ts";

const FILE = {
  /** The file's name, and its bytes in base64. */
  file: v.pipe(v.string(), v.maxLength(255)),
  content: v.string(),
  dates: v.optional(v.picklist(DATE_ORDERS)),
  /** Spellings in the file, each with the name of whom it means. */
  names: v.optional(v.array(v.tuple([v.string(), v.string()])), []),
  choices: v.optional(
    v.pipe(v.array(v.object({ kind: v.picklist(CHOICE_KINDS), at: v.string(), is: v.string() })), v.maxLength(500)),
    [],
  ),
};
const UPLOAD = { who: "host", maxBytes: 1.5 * LIMITS.importBytes, long: "content" } as const;

export const IMPORT_ROUTES = {
  "GET /api/imports": { who: "host", result: shape<readonly ImportLine[]>() },
  "POST /api/imports/look": { ...UPLOAD, input: v.object(FILE), result: shape<ImportLook>() },
  /** Refused while the file has a question. */
  "POST /api/imports": {
    ...UPLOAD,
    input: v.object({ ...FILE, preview: v.optional(v.boolean(), false) }),
    result: shape<ImportPreview>(),
  },
  /** Without `takenBack` it counts again. */
  "POST /api/imports/take-back": {
    who: "host",
    input: v.object({ id: v.number(), takenBack: v.optional(v.boolean(), true) }),
  },
} as const satisfies Routes;
