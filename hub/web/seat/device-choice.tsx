import type { CupStatus } from "../../api/cups.ts";
import { BOT_LEVELS, cupOf, type Device, traitsOf, type WantedDevice } from "../../api/person.ts";
import { allCups } from "../kit/hub/hub-view.ts";
import { cupFor, deviceName } from "../kit/pieces/device.tsx";
import { words } from "./words.ts";

const CUPLESS: readonly Device[] = [{ kind: "phone" }, { kind: "keypad" }];
const BOTS: readonly Device[] = BOT_LEVELS.map((level) => ({ kind: "bot", level }));

interface DeviceChoiceProps {
  device: Device;
  /** Choosing a cup that one of them has is sharing it. */
  others: readonly { label: string; device: Device }[];
  /** Before play a seat can still go to a bot, and a virtual cup that nobody has is not worth listing. */
  inLobby?: boolean;
  label: string;
  /** The choice springs back unless this gives anything. */
  onChoose(device: WantedDevice): Promise<unknown>;
}

/** What a player throws with. */
export function DeviceChoice({ device, others, inLobby, label, onChoose }: DeviceChoiceProps) {
  const t = words.value;
  const [own, now] = [cupFor(device), JSON.stringify(device)];
  const sharers = (cup: CupStatus) => others.filter((other) => cupOf(other) === cup.id).map((other) => other.label);
  const cups = allCups().filter((cup) => !inLobby || !cup.virtual || cup === own || sharers(cup).length > 0);
  const noteOf = (cup: CupStatus) =>
    sharers(cup).length > 0 ? t.sharedWith(sharers(cup).join(", ")) : cup.virtual ? t.onScreen : cup.owner;
  const option = (choice: WantedDevice, name: string, note?: string | null) => (
    <option key={JSON.stringify(choice)} value={JSON.stringify(choice)}>
      {note ? `${name} (${note})` : name}
    </option>
  );
  async function choose(select: HTMLSelectElement): Promise<void> {
    if (!(await onChoose(JSON.parse(select.value)))) select.value = now;
  }
  return (
    <select aria-label={label} value={now} onChange={(event) => choose(event.currentTarget)}>
      <optgroup label={t.cups}>
        {cups.map((cup) => option({ kind: "cup", cup: cup.id }, cup.name, noteOf(cup)))}
        {!(inLobby && own?.virtual && sharers(own).length === 0) && option({ kind: "virtual" }, t.newVirtual)}
      </optgroup>
      <optgroup label={t.others}>
        {[...CUPLESS, ...(inLobby ? BOTS : [])].map((one) =>
          option(one, deviceName(one), traitsOf({ device: one }).typed ? t.typed : null),
        )}
      </optgroup>
    </select>
  );
}
