// How a route is declared. The declarations stand in routes/, one file for each part of the hub.
import * as v from "valibot";

/** Request headers that say who is asking. A WebSocket gives the same in its query, under these keys. */
export const CREDENTIAL_HEADERS = {
  host: "Knobel-Host",
  proof: "Knobel-Proof",
  key: "Knobel-Key",
  phone: "Knobel-Phone",
  keypad: "Knobel-Keypad",
} as const;

export type Credentials = { readonly [Who in keyof typeof CREDENTIAL_HEADERS]?: string | null };

/** Who may call a route. All but the first must be in as well. */
export type Audience =
  /** Strangers too, so it tells nothing of the club. */
  | "anyone"
  | "host"
  /** A phone that sends its token. */
  | "phone"
  /** The holder of a link's token, which is part of the input. The feature that gave it out checks it. */
  | "link"
  /** The host, and these at the route's table. Whether it is their seat is the table's to say. */
  | { readonly hostOr: readonly ("phone" | "keypad")[] };

/** Names a type and holds nothing: what the hub sends is checked by the compiler, on both sides. */
export interface Shape<Type> {
  readonly type?: Type;
}

export const shape = <Type>(): Shape<Type> => ({});

export interface Route {
  /** Without it, the route is for every device that is in. */
  readonly who?: Audience;
  /** The `:names` of the path, together with the JSON body of a POST or the query of anything else. */
  readonly input?: v.GenericSchema;
  /** The body may be a file as someone saved it. `text` hands it on as a string, and `bytes` as it is. */
  readonly upload?: "json" | "text" | "bytes";
  /** For a body that may be larger than the usual limit. The path has no `:names`. */
  readonly maxBytes?: number;
  /** The one field that holds a file. Every other text is refused past `LIMITS.textLength`, before it is looked at. */
  readonly long?: string;
  /** The answer, or a channel's view. Without it the answer is `{}`. */
  readonly result?: Shape<unknown>;
  /** What a channel sends once and never again. */
  readonly signal?: Shape<unknown>;
}

/** A POST is a command, a GET a question, and a WS a channel of views. */
export type Routes = Readonly<Record<`${"POST" | "GET"} /${string}` | `WS /live/${string}`, Route>>;

/** An answer that is not JSON. With a `name`, which is the hub's own and never a user's text, a browser saves it. */
export class Download {
  constructor(
    readonly type: string,
    readonly content: string | Uint8Array<ArrayBuffer> | Blob,
    readonly name?: string,
  ) {}
}

/** A table's number. In a path or a query it is text. */
export const Place = v.pipe(v.union([v.string(), v.number()]), v.transform(Number));

/** Which evening a sheet is of, by default the latest, and the language of its headings. */
export const SheetQuery = v.object({
  evening: v.optional(v.string()),
  language: v.fallback(v.picklist(["de", "en"]), "de"),
});
