import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scratch } from "../support/folders.ts";
import { hubProcess } from "../support/hub-process.ts";
import { skipping } from "../support/skipped.ts";
import { emptyProjectIn, gitUrlIn, run, stock, tarballIn } from "./package.ts";

/** With INSTALL_FROM_REGISTRY=1 the package is also installed just as a user would, which takes the internet. */
const online = Boolean(
  process.env.INSTALL_FROM_REGISTRY ?? skipping("that install over the internet", "set INSTALL_FROM_REGISTRY=1"),
);
const INSTALL_MS = 900_000;
const TSC = resolve("node_modules/typescript/bin/tsc");
const ONE_GAME = ["simulate", "--players", "2", "--games", "1", "--json"];

const CONSUMER = `
import { type Action, play, type Position, PRESETS, resultOf, startPosition } from "knobelbecher";

const players = ["Anna", "Ben"].map((name) => ({ name, loads: false }));
const start: Position = startPosition(PRESETS.dementia, players);
const stand: Action = { type: "stand", player: "Anna" };
const played = play(start, stand);
console.log(played.ok || played.refusal.rule, resultOf(PRESETS.jule, [4, 2, 1], true).kind);

// @ts-expect-error Were the types missing or loose, this would pass.
export const cheat: Action = { type: "peek", player: "Ben" };
`;

const WAYS = [
  { way: "a tarball, without the internet", source: tarballIn, offline: true },
  { way: "a tarball", source: tarballIn, offline: false },
  { way: "a git URL", source: gitUrlIn, offline: false },
];

describe.each(WAYS.filter(({ offline }) => offline || online))("installed from $way", ({ source, offline }) => {
  let folder: string;
  let project: string;
  let knobel: string;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "knobel-install-"));
    project = emptyProjectIn(folder);
    knobel = join(project, "node_modules/.bin/knobel");
    if (offline) stock(project);
    const flags = offline ? ["--offline", "--omit=optional"] : [];
    await run(project, "npm", "install", "--no-audit", "--no-fund", ...flags, await source(folder));
  }, INSTALL_MS);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test("the hub serves the display with its script, styles and fonts", async () => {
    const { url } = await hubProcess(["--data", scratch()], [knobel]);
    const assetsIn = async (path) => (await (await fetch(url + path)).text()).match(/\/assets\/[\w.-]+/g) ?? [];
    const assets = [...(await assetsIn("/")), ...(await assetsIn("/assets/display.css"))];
    expect(assets).toEqual(expect.arrayContaining(["/assets/display.js", expect.stringMatching(/\.woff2$/)]));
    for (const asset of assets) expect((await fetch(url + asset, { method: "HEAD" })).status, asset).toBe(200);
  });

  test("virtual cups play a game, and the referee confirms its record", async () => {
    const verdict = JSON.parse(await run(project, knobel, ...ONE_GAME, "--record", "game.txt"));
    expect(verdict).toMatchObject({ verified: true, games: [expect.anything()] });
    expect(JSON.parse(await run(project, knobel, "referee", "--json", "game.txt"))).toEqual(verdict);
  });

  test("every command finds the packages that it loads", async () => {
    const commands = readdirSync("hub/cli/commands").map((file) => file.replace(".ts", ""));
    for (const command of commands)
      expect(await run(project, knobel, command, "--help")).toContain(`knobel ${command}`);
  });

  test.each([
    ["nodenext", "nodenext"],
    ["bundler", "esnext"],
  ])("a TypeScript program imports the rules engine, resolved as %s", async (resolution, module) => {
    writeFileSync(join(project, "consumer.ts"), CONSUMER);
    const options = ["--strict", "--target", "es2022", "--module", module, "--moduleResolution", resolution];
    await run(
      project,
      process.execPath,
      TSC,
      ...options,
      "--skipDefaultLibCheck",
      "--outDir",
      resolution,
      "consumer.ts",
    );
    expect(await run(project, process.execPath, `${resolution}/consumer.js`)).toBe("throwFirst jule\n");
  });

  test("the benchmarks' peer is not installed with it", () => {
    expect(readFileSync(join(project, "package-lock.json"), "utf8")).not.toContain("boardgame.io");
  });
});

test.runIf(online)(
  "npx plays a game straight from a git URL",
  async () => {
    const folder = scratch();
    const url = await gitUrlIn(folder);
    expect(JSON.parse(await run(emptyProjectIn(folder), "npx", "--yes", url, ...ONE_GAME)).verified).toBe(true);
  },
  INSTALL_MS,
);
