import { createSecureContext } from "node:tls";
import { messageOf } from "../../shared/words/errors.ts";
import { Refused } from "../../shared/words/refused.ts";
import { readTextFile } from "../files/text/read.ts";

const MAX_PEM_BYTES = 2 ** 18;

export interface Certificate {
  readonly cert: string;
  readonly key: string;
}

/** Reads a certificate with its chain, and its key, and sees that they belong together. */
export function readCertificate(certFile: string, keyFile: string): Certificate {
  const read = (file: string) => readTextFile(file, MAX_PEM_BYTES).replace(/\r\n?/g, "\n");
  const pair = { cert: read(certFile), key: read(keyFile) };
  try {
    createSecureContext(pair);
    if (!pair.cert.trim() || !pair.key.trim()) throw new Error("empty");
    return pair;
  } catch (error) {
    throw new Refused({
      de: `${certFile} und ${keyFile} sind kein Zertifikat mit seinem Schlüssel, als PEM und ohne Passwort (${messageOf(error)}).`,
      en: `${certFile} and ${keyFile} are not a certificate and its key, in PEM form and without a password (${messageOf(error)}).`,
    });
  }
}
