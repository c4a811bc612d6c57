import type { CupStatus } from "../../../../api/cups.ts";
import type { HubView } from "../../../../api/hub.ts";
import type { WantedDevice } from "../../../../api/person.ts";
import { type Device, labelOf, type Person, traitsOf } from "../../../../api/person.ts";
import { postInOrder } from "../../../kit/hub/request.ts";
import { cupFor, deviceName } from "../../../kit/pieces/device.tsx";
import { words } from "./words.ts";

const CUPLESS: readonly Device[] = [
  { kind: "phone" },
  { kind: "keypad" },
  { kind: "bot", level: "strong" },
  { kind: "bot", level: "simple" },
];

function keyOf(device: Device): string {
  return device.kind === "cup" ? device.cup : device.kind === "bot" ? device.level : device.kind;
}

/** What a player throws with. Choosing a cup that someone else has is sharing it. */
export function DeviceChoice({ hub, person }: { hub: HubView; person: Person }) {
  const t = words.value;
  const own = cupFor(person.device, hub.cups);
  const holders = (cup: CupStatus) => hub.lobby.people.filter(({ device }) => cupFor(device, [cup]));
  const cupChoices = hub.cups
    .filter((cup) => !cup.virtual || holders(cup).length > 0)
    .map((cup) => {
      const others = holders(cup).flatMap((other) => (other === person ? [] : labelOf(hub.lobby.rules, other)));
      const note = others.length > 0 ? t.sharedWith(others.join(", ")) : cup.virtual ? t.onScreen : cup.owner;
      return {
        key: cup.id,
        device: { kind: "cup", cup: cup.id } as WantedDevice,
        text: note ? `${cup.name} (${note})` : cup.name,
      };
    });
  if (!own?.virtual || holders(own).length > 1) {
    cupChoices.push({ key: "virtual", device: { kind: "virtual" }, text: t.newVirtual });
  }
  const otherChoices = CUPLESS.map((device) => {
    const text = deviceName(device, []) + (traitsOf({ device }).typed ? ` (${t.typed})` : "");
    return { key: keyOf(device), device, text };
  });

  async function choose(select: HTMLSelectElement): Promise<void> {
    const choice = [...cupChoices, ...otherChoices].find(({ key }) => key === select.value);
    if (await postInOrder("/api/lobby/change", { player: person.name, device: choice?.device })) return;
    select.value = keyOf(person.device);
  }

  return (
    <select
      aria-label={t.deviceOf(person.name)}
      value={keyOf(person.device)}
      onChange={(event) => choose(event.currentTarget)}
    >
      {[
        { label: t.cups, choices: cupChoices },
        { label: t.others, choices: otherChoices },
      ].map(({ label, choices }) => (
        <optgroup key={label} label={label}>
          {choices.map(({ key, text }) => (
            <option key={key} value={key}>
              {text}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
