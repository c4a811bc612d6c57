import { nameKey } from "../../../shared/rules/name.ts";
import { Icon } from "../kit/controls/icon.tsx";
import { useLive } from "../kit/hub/live.ts";
import { say } from "../kit/language.ts";

interface RosterPickerProps {
  /** The names that are there already. */
  taken: readonly string[];
  /** Whether board members go by their titles. */
  titles: boolean;
  onPick(name: string): unknown;
}

/** One button for each member and guest who is not there yet. The hub adds a member's title by itself. */
export function RosterPicker({ taken, titles, onPick }: RosterPickerProps) {
  const members = useLive("club").view.value?.members ?? [];
  const there = new Set(taken.map(nameKey));
  const offered = members
    .filter(({ name }) => !there.has(nameKey(name)))
    .sort((a, b) => Number(a.guest) - Number(b.guest));
  if (offered.length === 0) return null;
  return (
    <fieldset class="row" aria-label={say({ de: "Aus der Mitgliederliste", en: "From the roster" })}>
      {offered.map(({ name, title, guest }) => (
        <button key={name} type="button" class={guest ? "quiet" : ""} onClick={() => onPick(name)}>
          <Icon name="plus" /> {(titles && title) || name}
        </button>
      ))}
    </fieldset>
  );
}
