import { useEffect, useMemo } from "preact/hooks";
import { PIECES, SOUND_NAMES, type SoundSignal } from "../../api/sound.ts";
import { useLive } from "../kit/hub/live.ts";
import { tryPost } from "../kit/hub/request.ts";
import { GESTURES, useListener } from "../kit/input/use-listener.ts";
import { remembered } from "../kit/remembered.ts";
import { Jukebox } from "./jukebox.ts";

export const LEVELS = {
  quiet: { pieces: 0.4, noises: 0 },
  pub: { pieces: 0.85, noises: 0.6 },
  stadium: { pieces: 1, noises: 1 },
};

export const muted = remembered("muted");

/** Plays the sounds of the table at `place`, if there is one, and those that another table's screen has refused. */
export function useJukebox(place?: number) {
  const jukebox = useMemo(() => new Jukebox(), []);
  const play = ({ sound, own }: SoundSignal): Promise<boolean> =>
    jukebox.play(own ?? `${sound}.wav`, LEVELS[view.peek()?.loudness ?? "pub"].pieces);
  const { view } = useLive("sound", { place }, async (heard) => {
    if (heard.place !== place || muted.value) return;
    const outcome = (await play(heard)) ? "played" : "refused";
    await tryPost("/api/sound/report", { place, outcome });
  });
  useLive("sound-stand-in", {}, async (heard) => {
    if (heard.place === place || muted.value || !(await play(heard))) return;
    await tryPost("/api/sound/report", { place: heard.place, outcome: "stoodIn" });
  });
  const isAble = jukebox.allowed.value && !muted.value;
  const isMissed = place !== undefined && view.value?.silentAt.includes(place);
  useEffect(() => {
    if (isAble && isMissed) void tryPost("/api/sound/report", { place, outcome: "able" });
  }, [isAble, isMissed]);
  // Each view is a sign that the hub is there to be asked.
  useEffect(() => {
    const usual = (place === undefined ? PIECES : SOUND_NAMES).map((sound) => `${sound}.wav`);
    if (view.value) jukebox.load([...usual, ...view.value.own.map(({ file }) => file)]);
  }, [view.value]);
  // A touch of the button is left to it: woken by the touch, it would take the click that follows as "off".
  useListener(GESTURES, ({ target }) => (target instanceof Element && target.closest(".sound")) || jukebox.wake());
  useEffect(() => () => jukebox.close(), []);
  return { jukebox, view, play };
}
