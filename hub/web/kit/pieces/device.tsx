import type { CupStatus } from "../../../api/cups.ts";
import type { Device, Person } from "../../../api/person.ts";
import { cupOf } from "../../../api/person.ts";
import { Icon } from "../controls/icon.tsx";
import { wordsIn } from "../language.ts";
import { CUP_PAINT, CupIcon } from "./cup.tsx";

const words = wordsIn({
  de: { cup: "Becher", phone: "Handy", keypad: "Lederbecher", strong: "Bot, stark", simple: "Bot, einfach" },
  en: { cup: "Cup", phone: "Phone", keypad: "Leather cup", strong: "Bot, strong", simple: "Bot, simple" },
});

export function cupFor(device: Device, cups: readonly CupStatus[]): CupStatus | undefined {
  return cups.find((cup) => cup.id === cupOf({ device }));
}

export function deviceName(device: Device, cups: readonly CupStatus[]): string {
  return cupFor(device, cups)?.name ?? words.value[device.kind === "bot" ? device.level : device.kind];
}

/** The colour of a player's figure and of the band round the cup: the cup's own, or a muted one from the name. */
export function paintOf({ name, device }: Person, cups: readonly CupStatus[]): string {
  const cup = cupFor(device, cups);
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return cup ? CUP_PAINT[cup.colour] : `hsl(${hue} 38% 52%)`;
}

export function DeviceIcon({ device, cups }: { device: Device; cups: readonly CupStatus[] }) {
  if (device.kind !== "cup") return <Icon name={device.kind} />;
  return <CupIcon colour={cupFor(device, cups)?.colour ?? "grey"} />;
}
