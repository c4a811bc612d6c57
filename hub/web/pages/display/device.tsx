import type { CupStatus } from "../../../cups/status.ts";
import type { Device } from "../../../table/person.ts";
import { CUP_PAINT, CupIcon } from "../../kit/cup.tsx";
import { Icon } from "../../kit/icon.tsx";
import { wordsIn } from "../../kit/language.ts";

const words = wordsIn({
  de: { cup: "Becher", phone: "Handy", keypad: "Lederbecher", strong: "Bot, stark", simple: "Bot, einfach" },
  en: { cup: "Cup", phone: "Phone", keypad: "Leather cup", strong: "Bot, strong", simple: "Bot, simple" },
});

const PLAIN_PAINT = { cup: "#b98a56", phone: "#4b7f95", keypad: "#8a5a2e", bot: "#8d97a3" };

export function cupFor(device: Device, cups: readonly CupStatus[]): CupStatus | undefined {
  return device.kind === "cup" ? cups.find((cup) => cup.id === device.cup) : undefined;
}

export function deviceName(device: Device, cups: readonly CupStatus[]): string {
  return cupFor(device, cups)?.name ?? words.value[device.kind === "bot" ? device.level : device.kind];
}

/** The colour of a player's figure and of the band round the cup. */
export function paintOf(device: Device, cups: readonly CupStatus[]): string {
  const cup = cupFor(device, cups);
  return cup ? CUP_PAINT[cup.colour] : PLAIN_PAINT[device.kind];
}

export function DeviceIcon({ device, cups }: { device: Device; cups: readonly CupStatus[] }) {
  if (device.kind !== "cup") return <Icon name={device.kind} />;
  return <CupIcon colour={cupFor(device, cups)?.colour ?? "grey"} />;
}
