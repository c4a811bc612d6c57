import { cupOf, type Device, type Person } from "../../../api/person.ts";
import { Icon } from "../controls/icon.tsx";
import { allCups } from "../hub/hub-view.ts";
import { wordsIn } from "../language.ts";
import { CUP_PAINT, CupIcon } from "./cup.tsx";

const words = wordsIn({
  de: { cup: "Becher", phone: "Handy", keypad: "Lederbecher", strong: "Bot, stark", simple: "Bot, einfach" },
  en: { cup: "Cup", phone: "Phone", keypad: "Leather cup", strong: "Bot, strong", simple: "Bot, simple" },
});

export const cupFor = (device: Device) => allCups().find((cup) => cup.id === cupOf({ device }));

export function deviceName(device: Device): string {
  return cupFor(device)?.name ?? words.value[device.kind === "bot" ? device.level : device.kind];
}

/** The colour of a player's figure and of the band round the cup: the cup's own, or a muted one from the name. */
export function paintOf({ name, device }: Person): string {
  const cup = cupFor(device);
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return cup ? CUP_PAINT[cup.colour] : `hsl(${hue} 38% 52%)`;
}

export function DeviceIcon({ device }: { device: Device }) {
  return device.kind === "cup" ? <CupIcon colour={cupFor(device)?.colour ?? "grey"} /> : <Icon name={device.kind} />;
}
