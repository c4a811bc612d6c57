import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkSound } from "../../../../hub/cli/doctor/sound.ts";
import { SETTINGS_FILE } from "../../../../hub/files/settings.ts";
import { StoredFile } from "../../../../hub/files/stored.ts";
import { scratch } from "../../../support/folders.ts";

test("a missing player matters only to a host who wants the hub's own speaker", async () => {
  const data = scratch();
  expect(await checkSound(data, false, [])).toMatchObject({ level: "ok" });
  new StoredFile(data, SETTINGS_FILE, { speaker: true }).change({});
  expect(await checkSound(data, false, [])).toMatchObject({ level: "warning", text: expect.stringMatching(/aplay/) });
});

test("trying the speaker hands a player the jingle, and switches nothing on", async () => {
  const [data, heard] = [scratch(), join(scratch(), "heard.wav")];
  const recorder = { program: "sh", args: ["-c", 'cp "$1" "$0"', heard] };
  expect(await checkSound(data, true, [recorder])).toMatchObject({ level: "ok" });
  expect([readFileSync(heard).toString("latin1", 0, 4), readdirSync(data)]).toEqual(["RIFF", []]);
  expect(await checkSound(data, true, [{ program: "false", args: [] }])).toMatchObject({ level: "warning" });
});
