import type { IncomingMessage } from "node:http";
import * as v from "valibot";
import type { Texts } from "../../shared/words/language.ts";
import { Refused } from "../../shared/words/refused.ts";
import type { Parsed, RouteName } from "../api/contract.ts";
import { CONTRACT } from "../api/contract.ts";
import { LIMITS } from "../api/limits.ts";
import { refuse } from "../api/problems.ts";
import type { Route } from "../api/route.ts";
import { decodeText } from "../files/text/decode.ts";
import { parseJson } from "../files/text/json.ts";

const malformed = (texts: Texts) => new Refused(texts, "malformed");

/** The refusal of a body of so many bytes, if it is too large for its route. */
export function tooLarge(route: Route | undefined, bytes: number): Refused | undefined {
  if (!(bytes > (route?.maxBytes ?? LIMITS.requestBytes))) return undefined;
  if (!route?.maxBytes) return refuse("tooLarge");
  const most = `${Math.floor(route.maxBytes / 2 ** 20)} MB`;
  const texts = { de: `Das darf höchstens ${most} groß sein.`, en: `That may be at most ${most}.` };
  return new Refused(texts, "tooLarge", 413);
}

/** A body that is sent in chunks announces no length, so it is refused as soon as it has grown too large. */
export function receive(route: Route, request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  return new Promise((resolve, reject) => {
    const silence = setTimeout(() => reject(refuse("stalled")), LIMITS.uploadPauseMs);
    request.on("close", () => clearTimeout(silence));
    request.on("data", (chunk: Buffer) => {
      silence.refresh();
      bytes += chunk.length;
      const refusal = tooLarge(route, bytes);
      if (refusal) reject(refusal);
      else chunks.push(chunk);
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", () => reject(malformed({ de: "Die Anfrage ist abgebrochen.", en: "The request broke off." })));
  });
}

/** What a request's body holds. A command may leave its body out, but an empty file is a slip. */
export function readBody({ upload }: Route, bytes: Uint8Array): unknown {
  if (upload === "bytes") return bytes;
  const text = decodeText(bytes);
  if (upload === "text") return text;
  if (text === "" && !upload) return {};
  const read = parseJson(text);
  if ("json" in read) return read.json;
  const { de, en } = upload ? { de: "Die Datei", en: "The file" } : { de: "Die Anfrage", en: "The request" };
  throw malformed({ de: `${de} ${read.trouble.de}.`, en: `${en} ${read.trouble.en}.` });
}

/** Cleaning a text can take quadratic time, so none gets that far at any length. A file is bounded by its size. */
function checkTexts(given: unknown, { long }: Route): void {
  const values = [given];
  for (const value of values) {
    if (typeof value !== "object" || value === null || value instanceof Uint8Array) continue;
    for (const [key, one] of Object.entries(value)) {
      if (typeof one !== "string") values.push(one);
      else if (one.length > LIMITS.textLength && !(value === given && key === long)) {
        const field = key.slice(0, 40);
        throw new Refused(
          { de: `Der Text in "${field}" ist viel zu lang.`, en: `The text in "${field}" is far too long.` },
          key === "name" ? "nameTooLong" : "tooLong",
        );
      }
    }
  }
}

/** A route's input, or the refusal that names the key at fault. */
export function parseInput<Name extends RouteName>(name: Name, given: unknown): Parsed<Name> {
  const route: Route = CONTRACT[name];
  checkTexts(given, route);
  const { input = v.object({}) } = route;
  const parsed = v.safeParse(input, given, { abortEarly: true });
  if (parsed.success) return parsed.output as Parsed<Name>;
  const [issue] = parsed.issues;
  const cause = `${v.getDotPath(issue) ?? "body"}: ${issue.message}`.slice(0, 200);
  throw malformed({ de: `Die Anfrage ist fehlerhaft: ${cause}`, en: `Malformed request: ${cause}` });
}
