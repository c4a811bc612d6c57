import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Settings } from "../../files/settings.ts";
import { createLog } from "../../runtime/log.ts";
import type { SoundPlayer } from "./players.ts";
import { Speaker } from "./speaker.ts";
import { wavOf } from "./wav.ts";

/** Whether one of them can play the jingle. It has a folder of its own, so the host's choice for the speaker stays. */
export async function playsJingle(players: SoundPlayer[]): Promise<boolean> {
  const data = mkdtempSync(join(tmpdir(), "knobel-doctor-"));
  try {
    const [settings, log] = [new Settings(data), createLog()];
    const speaker = new Speaker({ data, settings, log, wavOf: () => wavOf("honecker"), players });
    await speaker.standIn("honecker");
    return !speaker.view.failed;
  } finally {
    rmSync(data, { recursive: true });
  }
}
