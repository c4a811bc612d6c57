import { say } from "../kit/language.ts";
import { useJukebox } from "./use-jukebox.ts";

function silenceTexts(places: readonly number[]) {
  const where = places.join() === "1" ? "" : ` (${places.join(", ")})`;
  return {
    de: `Die Anzeige am Tisch${where} darf keinen Ton spielen. Drück dort einmal auf „Ton an“ oder OK.`,
    en: `The table’s display${where} may not play sound. Press “Sound on” or OK there once.`,
  };
}

/** On the host's page: says that a display is silent, and plays in its place. */
export function StandIn() {
  const silentAt = useJukebox().view.value?.silentAt ?? [];
  return silentAt.length > 0 ? (
    <p class="notice" role="alert">
      {say(silenceTexts(silentAt))}
    </p>
  ) : null;
}
