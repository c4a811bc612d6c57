// Every browser gets a random cookie with its first page. Being let in means that the hub notes it.

import { parse, serialize } from "hono/utils/cookie";
import { isToken, newToken } from "./tokens.ts";

const NAME = "knobel-device";
/** The longest that browsers keep one. Each page renews it. */
const KEPT_SECONDS = 400 * 24 * 3600;

export const tokenInCookie = (header = ""): string | undefined => parse(header, NAME)[NAME];

/** It is Lax, since a browser that follows a link from a chat would otherwise seem new, and get another. */
export function renewedCookie(header?: string): string {
  const token = tokenInCookie(header);
  const options = { path: "/", maxAge: KEPT_SECONDS, httpOnly: true, sameSite: "Lax" } as const;
  return serialize(NAME, isToken(token) ? token : newToken(), options);
}
