import { nameKey } from "../../../shared/rules/name.ts";
import type { Rules } from "../../../shared/rules/switches.ts";
import type { Voice } from "../../../shared/words/language.ts";
import type { ViewOf } from "../../api/contract.ts";
import { addressOf } from "../kit/hub/address.ts";
import type { Live } from "../kit/hub/live.ts";
import { live } from "../kit/hub/live.ts";
import { language } from "../kit/language.ts";

let channel: Live<ViewOf<"identity">> | undefined;

/** The club's name, pictures and words. A page follows them from when it first needs one. */
export function identity(): ViewOf<"identity"> | undefined {
  channel ??= live("identity");
  return channel.view.value;
}

export const pictureAt = (file: string | null | undefined) =>
  file ? addressOf("/pictures/:file", { file }) : undefined;

export function portraitOf(player: string): string | undefined {
  return pictureAt(identity()?.portraits.find(({ name }) => nameKey(name) === nameKey(player))?.file);
}

/** How the screens speak: in the page's language, and with the club's own words. */
export function screenVoice(rules: Rules, call: Voice["call"] = (player) => player): Voice {
  return { language: language.value, rules, call, own: identity()?.words };
}
