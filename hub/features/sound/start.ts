import type { WhoIs } from "../../api/members.ts";
import { refuse } from "../../api/problems.ts";
import { Download } from "../../api/route.ts";
import type { Piece, SoundSignal } from "../../api/sound.ts";
import type { TableView } from "../../api/table.ts";
import { nameToday, ownFile } from "../../domain/owners.ts";
import type { Settings } from "../../files/settings.ts";
import type { Live } from "../../http/live.ts";
import type { Router } from "../../http/router.ts";
import type { PlayEvents } from "../../play/events.ts";
import type { Pace } from "../../play/table/pace.ts";
import type { Log } from "../../runtime/log.ts";
import type { Workers } from "../../runtime/workers.ts";
import { type Cue, cuesFor } from "./cue.ts";
import { OwnSounds } from "./own-sounds.ts";
import { Recordings } from "./recordings.ts";
import type { SpeakerOptions } from "./speaker.ts";
import { Speaker } from "./speaker.ts";
import { StandIns } from "./stand-ins.ts";

export { findPlayers, PLAYER_NAMES } from "./players.ts";
export { playsJingle } from "./trial.ts";

interface Handed {
  readonly data: string;
  readonly settings: Settings;
  readonly workers: Workers;
  readonly events: PlayEvents;
  readonly router: Router;
  readonly live: Live;
  readonly log: Log;
  readonly pace: Pace;
  readonly wanted: SpeakerOptions["wanted"];
  whoIs(): WhoIs;
  addOwner(name: string): void;
}

const FOR_THROWS: readonly Piece[] = ["honecker", "schockOut", "hattrick", "jule"];

const stemOf = ({ sound, own }: SoundSignal) => own?.replace(".wav", "") ?? sound;

/** The jingles, for the displays and for the hub's own speaker. Returns how to stop. */
export function startSound(handed: Handed): () => Promise<void> {
  const { data, settings, workers, events, router, live, pace, whoIs } = handed;
  const sounds = new OwnSounds(data, settings, whoIs, handed.addOwner);
  events.on("evening", () => sounds.noteNewOwners());
  const recordings = new Recordings(sounds.media, workers.of("sound"));
  const speaker = new Speaker({ ...handed, recordings });
  const standIns = new StandIns({
    askOtherScreens: (signal) => live.signal("sound-stand-in", signal),
    askSpeaker: (signal) => void speaker.standIn(stemOf(signal)),
  });
  live.channel("sound", ({ place }) => ({
    view: () => ({ ...speaker.view, ...sounds.view, silentAt: standIns.silentAt, displaysAt: standIns.displaysAt }),
    close: place === undefined ? undefined : standIns.noteDisplay(place),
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
    return new Download("audio/wav", await recordings.wavOf(file.slice(0, -".wav".length)));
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
