import { refuse } from "../../api/problems.ts";
import { Download } from "../../api/route.ts";
import { type Piece, SOUND_NAMES, type SoundName, type SoundSignal } from "../../api/sound.ts";
import type { TableView } from "../../api/table.ts";
import { nameToday, ownFile } from "../../domain/owners.ts";
import type { Owners, Parts } from "../../parts.ts";
import { Attendance } from "../../runtime/attendance.ts";
import { type Cue, cuesFor } from "./cue.ts";
import { OwnSounds } from "./own-sounds.ts";
import { Speaker } from "./speaker.ts";
import { StandIns } from "./stand-ins.ts";
import type { JOBS } from "./worker.ts";

export { findPlayers, PLAYER_NAMES } from "./players.ts";
export { playsJingle } from "./trial.ts";

const FOR_THROWS: readonly Piece[] = ["honecker", "schockOut", "hattrick", "jule"];

const stemOf = ({ sound, own }: SoundSignal) => own?.replace(".wav", "") ?? sound;

/** The jingles, for the displays and for the hub's own speaker. Returns how to stop. */
export function startSound(parts: Parts, owners: Owners, wanted: boolean | undefined): () => Promise<void> {
  const { workers, events, router, live, pace } = parts;
  const sounds = new OwnSounds(parts.data, parts.settings, owners);
  events.on("evening", () => sounds.noteNewOwners());
  const run = workers.of<typeof JOBS>("sound");
  /** Synthesising a sound takes a tenth of a second, so it happens once, and beside the table. */
  const made = new Map<SoundName, Uint8Array<ArrayBuffer>>();

  /** `stem` is a sound's name, or that of one of the club's own files without its ending. */
  async function wavOf(stem: string): Promise<Uint8Array<ArrayBuffer>> {
    const name = SOUND_NAMES.find((one) => one === stem);
    if (!name) return sounds.media.read(`${stem}.wav`);
    const wav = made.get(name) ?? (await run("wavOf", name));
    made.set(name, wav);
    return wav;
  }

  const speaker = new Speaker({ ...parts, wanted, wavOf });
  const displays = new Attendance<number>();
  const standIns = new StandIns({
    askOtherScreens: (signal) => live.signal("sound-stand-in", signal),
    askSpeaker: (signal) => void speaker.standIn(stemOf(signal)),
  });
  live.channel("sound", ({ place }) => ({
    view: () => ({ ...speaker.view, ...sounds.view, silentAt: standIns.silentAt, displaysAt: displays.places }),
    close: place === undefined ? undefined : displays.attend(place),
  }));
  live.channel("sound-stand-in", () => ({ view: () => null }));
  router.post("/api/sound/report", ({ place, outcome }) => standIns.report(place, outcome));

  function sound({ sound, player }: Cue, { place, people }: TableView): void {
    const { loudness, own } = sounds.view;
    if (loudness === "quiet" && !FOR_THROWS.includes(sound)) return;
    const file = ownFile(own, sound, nameToday(people, player));
    const signal = { sound, place, ...(file && { own: file }) };
    live.signal("sound", signal);
    const { on, available, failed } = speaker.view;
    standIns.cue(signal, on && available && !failed);
    void speaker.play(stemOf(signal));
  }

  /** Each table's last view, and the pieces that wait for their moment. An undo or the next loss calls those off. */
  const tables = new Map<number, { view: TableView; waiting: NodeJS.Timeout[] }>();
  const callOff = (place: number) => tables.get(place)?.waiting.splice(0).map(clearTimeout);
  const callAllOff = () => [...tables.keys()].map(callOff);
  events.on("evening", callAllOff).on("table", ({ place, view }, happened) => {
    const { view: before, waiting = [] } = tables.get(place) ?? {};
    if (happened.some(({ type }) => type === "undone" || type === "half")) callOff(place);
    tables.set(place, { view, waiting });
    for (const cue of cuesFor(happened, before, view)) {
      if (cue.afterMs === 0) sound(cue, view);
      else waiting.push(setTimeout(() => sound(cue, view), pace.of(cue.afterMs)).unref());
    }
  });

  router.get("/sounds/:file", async ({ file }) => {
    if (!file.endsWith(".wav")) throw refuse("notFound");
    return new Download("audio/wav", await wavOf(file.slice(0, -".wav".length)));
  });
  router.post("/api/sound/settings", (part) => sounds.change(part));
  router.post("/api/sound/own", ({ sound, name, samples }) =>
    sounds.put(sound, name, samples === null ? null : Buffer.from(samples, "base64")),
  );
  router.post("/api/speaker", ({ on }) => speaker.turn(on));
  return async () => {
    callAllOff();
    standIns.stop();
    await speaker.silence();
  };
}
