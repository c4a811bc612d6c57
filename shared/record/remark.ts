import type { Texts } from "../words/language.ts";
import { Fault, quote } from "./fault.ts";

/** What a record tells of the evening without any bearing on the game. */
export interface Remark {
  readonly type: "remark";
  readonly about: "title" | "wig" | "fine";
  readonly player: string;
  readonly text: string;
}

const FORMS: Record<Remark["about"], Texts & { readonly form: RegExp }> = {
  title: { form: /^\P{Cc}{1,250}$/u, de: "ein Titel", en: "a title" },
  wig: { form: /^(silence|song|off)$/i, de: "silence, song oder off", en: "silence, song or off" },
  fine: {
    form: /^(talking|notSinging|title|lustwurf|"[^"]{1,250}")( (upheld|barred|pardoned))?$/i,
    de: "talking, notSinging, title, lustwurf oder eine eigene Strafe in Anführungszeichen, worauf upheld, barred oder pardoned folgen darf",
    en: "talking, notSinging, title, lustwurf or the club's own fine in quotes, which upheld, barred or pardoned may follow",
  },
};

export function parseRemark(about: Remark["about"], player: string, text: string): Remark {
  const { form, de, en } = FORMS[about];
  if (!form.test(text))
    throw new Fault({
      de: `Nach dem Namen steht bei @${about} ${de}; nicht ${quote(text)}.`,
      en: `After the name, @${about} takes ${en}; not ${quote(text)}.`,
    });
  return { type: "remark", about, player, text };
}

export function makeRemark({ about, player, text }: Remark): string {
  return `@${about} ${player}: ${text}`;
}
