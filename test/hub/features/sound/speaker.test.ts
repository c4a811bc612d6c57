import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findPlayers } from "../../../../hub/features/sound/players.ts";
import { Speaker } from "../../../../hub/features/sound/speaker.ts";
import { wavOf } from "../../../../hub/features/sound/wav.ts";
import { Settings } from "../../../../hub/files/settings.ts";
import { createLog } from "../../../../hub/runtime/log.ts";
import { scratch } from "../../../support/folders.ts";

/** A machine whose players are these shell scripts. In each, $file is the sound and $here a folder to write to. */
function machine(scripts) {
  const here = scratch();
  for (const [name, body] of Object.entries(scripts)) {
    writeFileSync(join(here, name), `#!/bin/sh\nhere='${here}'\nfor file; do :; done\n${body}\n`, { mode: 0o755 });
  }
  const speaker = () =>
    new Speaker({
      data: here,
      settings: new Settings(here),
      log: createLog("silent"),
      wavOf,
      players: findPlayers(here),
    });
  return { here, speaker, heard: join(here, "heard") };
}

const COPY = 'cp "$file" "$here/heard"';

test("the speaker is silent until the host asks for it, and remembers that", async () => {
  const { speaker, heard } = machine({ aplay: COPY });
  const first = speaker();
  await first.play("honecker");
  expect(existsSync(heard)).toBe(false);
  first.turn(true);
  await speaker().play("honecker");
  expect(readFileSync(heard).equals(wavOf("honecker"))).toBe(true);
});

test("a player without its sound server hands over to the next", async () => {
  const { speaker, heard } = machine({ paplay: "exit 1", aplay: COPY });
  const box = speaker();
  box.turn(true);
  await box.play("schockOut");
  expect(readFileSync(heard).equals(wavOf("schockOut"))).toBe(true);
  expect(box.view).toEqual({ on: true, available: true, failed: false });
});

test("a machine with no player, or none that works, says so", async () => {
  const [bare, broken] = [machine({}).speaker(), machine({ aplay: "exit 1" }).speaker()];
  for (const box of [bare, broken]) {
    box.turn(true);
    await box.play("honecker");
  }
  expect(bare.view).toEqual({ on: true, available: false, failed: false });
  expect(broken.view).toEqual({ on: true, available: true, failed: true });
});

test("a new sound ends the one that is playing, and those in between are skipped", async () => {
  const { speaker, heard } = machine({
    aplay: 'basename "$file" >> "$here/heard"; case "$file" in *honecker*) exec sleep 600;; esac',
  });
  const box = speaker();
  box.turn(true);
  void box.play("honecker");
  await expect.poll(() => existsSync(heard) && readFileSync(heard, "utf8")).toBe("honecker.wav\n");
  void box.play("schockOut");
  await box.play("hattrick");
  expect(readFileSync(heard, "utf8")).toBe("honecker.wav\nhattrick.wav\n");
  expect(box.view.failed).toBe(false);
});
