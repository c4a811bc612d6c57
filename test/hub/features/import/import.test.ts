import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../support/folders.ts";
import { get, post } from "../../../support/hub.ts";
import { knobel } from "../../../support/knobel.ts";
import { clubHub, lostBy } from "../../books/books.ts";

test("imported results join the chronicle once, leave unknown what they do not say, and can be taken back", async () => {
  const hub = await clubHub();
  await lostBy(hub, "Jürgen", "Bert");
  const file = join(scratch(), "alt.csv");
  writeFileSync(file, "Datum;Jürgn;Uli\n06.03.2009;2;1\n13.03.2009;3;");
  const run = async (...more) => (await knobel("import", "--data", hub.data, ...more)).stdout;
  expect(await run(file, "--preview")).toContain('Is this Jürgen? Then add --as "Jürgn=Jürgen"');
  expect(await run(file, "--as", "Jürgn=Jürgen")).toContain("This is import 1.");
  await post(hub, "/api/club/rename", { name: "Jürgen", to: "Jo" });
  expect(await run(file)).toContain("Nothing in the file is new.");
  expect(await get(hub, "/api/chronicle")).toMatchObject({
    seasons: [expect.any(Number), 2009],
    players: [
      { name: "Jo", evenings: 3, games: 1, gamesLost: 6, imported: { without: { games: 2 } } },
      { name: "Uli", evenings: 1, games: null, gamesLost: 1, halvesLost: null, schockOuts: null },
      { name: "Bert", gamesLost: 0 },
    ],
  });
  await post(hub, "/api/imports/take-back", { id: 1 });
  expect((await get(hub, "/api/chronicle")).players.map(({ gamesLost }) => gamesLost)).toEqual([1, 0]);
  await hub.stop();
  expect(await run(file)).toContain("This is import 2.");
});

test("the command stores nothing while a question is open, and names the cell and the flags that settle it", async () => {
  const data = scratch();
  const run = (...more) => knobel("import", "--data", data, ...more);
  const asked = await run("test/fixtures/sheets/future.csv");
  expect(asked.code).toBe(1);
  expect(asked.stderr).toMatch(
    /Line 3: "15.02.2049" lies in the future.*\(cell A3\)\n +--cell "A3=…".*\n +--role 3=skip/,
  );
  expect((await run("--list")).stdout).toContain("Nothing has been imported.");
  const { stdout } = await run("test/fixtures/sheets/future.csv", "--role", "3=skip");
  expect(stdout).toContain("Left out: 15.02.2049 0 3 (line 3: as chosen)");
  expect(stdout).toContain("This is import 1.");
});

test("a name with a full stop, or in letters of full width, is no new person", async () => {
  const hub = await clubHub();
  await lostBy(hub, "Anna", "Bert");
  const sheet = "Datum;Name;Verloren\n6.3.09;Anna.;1\n7.3.09;Ａｎｎａ;2\n7.3.09;Uli.;1\n8.3.09;Uli;1\n8.3.09;Anna M.;1";
  const { people } = await post(hub, "/api/imports", { file: "a.csv", content: Buffer.from(sheet).toString("base64") });
  expect(people).toMatchObject([
    { name: "Anna", inRoster: true, lost: 3 },
    { name: "Uli", lost: 2 },
    { name: "Anna M.", suggestions: ["Anna"] },
  ]);
});
