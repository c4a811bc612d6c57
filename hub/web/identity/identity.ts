import { nameKey } from "../../../shared/rules/name.ts";
import type { Rules } from "../../../shared/rules/switches.ts";
import type { Voice } from "../../../shared/words/language.ts";
import type { IdentityView } from "../../api/routes/identity.ts";
import { addressOf } from "../kit/hub/address.ts";
import type { Live } from "../kit/hub/live.ts";
import { live } from "../kit/hub/live.ts";
import { language } from "../kit/language.ts";

let channel: Live<IdentityView> | undefined;

/** The club's name, pictures and words. A page follows them from when it first needs one. */
export function identity(): IdentityView | undefined {
  channel ??= live("identity");
  return channel.view.value;
}

export const pictureAt = (file: string | null | undefined) =>
  file ? addressOf("/pictures/:file", { file }) : undefined;

export function portraitOf(player: string): string | undefined {
  return pictureAt(identity()?.portraits.find(({ name }) => nameKey(name) === nameKey(player))?.file);
}

/** How the screens speak: in the page's language, with the club's own words, and in German as a pub does. */
export function screenVoice(rules: Rules, call: Voice["call"] = (player) => player): Voice {
  const pub = language.value === "de" && rules.words === "schocken" ? { schockOut: "Schock aus" } : undefined;
  return { language: language.value, rules, call, own: { ...pub, ...identity()?.words } };
}
