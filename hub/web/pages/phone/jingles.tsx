import { useLive } from "../../kit/hub/live.ts";
import { muted, useJukebox } from "../../sound/use-jukebox.ts";

function Player({ place }: { place: number }) {
  const { play } = useJukebox();
  useLive("sound", {}, (heard) => heard.place === place && play(heard));
  return null;
}

/** At a table with neither a display nor the laptop's speaker, the phones play the Honecker and the other pieces. */
export function Jingles({ place }: { place: number }) {
  const sound = useLive("sound").view.value;
  const isHeard = !sound || sound.displaysAt.includes(place) || (sound.on && sound.available && !sound.failed);
  return isHeard || muted.value ? null : <Player place={place} />;
}
