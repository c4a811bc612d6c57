import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

const digest = (text: string) => createHash("sha256").update(text).digest();

export const newToken = () => randomBytes(16).toString("hex");

/** It takes the same time wherever they differ. */
export const isSame = (a: string, b: string) => timingSafeEqual(digest(a), digest(b));

/** What a phone or a device is known by, in views and files. It does not give the token away. */
export const idOf = (token: string) => digest(token).toString("hex").slice(0, 24);

export const isToken = (text: string | null | undefined): text is string => /^[0-9a-f]{32,128}$/i.test(text ?? "");
