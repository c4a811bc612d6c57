import { traitsOf } from "../../api/person.ts";
import { portraitOf } from "../identity/identity.ts";
import { paintOf } from "../kit/pieces/device.tsx";
import { personOf } from "../kit/pieces/people.ts";
import { Figure, type Mood } from "./figure.tsx";
import type { Scene } from "./scene.ts";
import { words } from "./words.ts";

/** A player's figure with all that it wears just now. */
export function Portrait({ scene: { table, cups, kapp }, player, mood }: { scene: Scene; player: string; mood: Mood }) {
  const person = personOf(table, player);
  if (!person) return null;
  const { widow } = table.position;
  const worn = kapp.wearer !== player ? undefined : kapp.forEvening ? "forEvening" : "now";
  const wig = widow === player && table.wig?.on === true;
  const label = [worn && words.value.wearsKapp[worn], wig && words.value.wearsWig].filter(Boolean).join(", ");
  return (
    <Figure
      paint={paintOf(person, cups)}
      mood={person.away ? "asleep" : mood}
      bot={traitsOf(person).automatic}
      photo={portraitOf(person.shown ?? player)}
      kapp={worn}
      wig={wig}
      label={label || undefined}
    />
  );
}
