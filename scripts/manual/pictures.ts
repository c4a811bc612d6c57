// The manual's screenshots, from a real hub and Chromium. The dice are typed in, so that every run shows the same game.
// It needs `chromium` (or CHROMIUM) and ImageMagick's `convert`.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Page } from "playwright-core";
import { CREDENTIAL_HEADERS } from "../../hub/api/route.ts";
import { type Hub, startHub } from "../../hub/hub.ts";
import { createLog } from "../../hub/runtime/log.ts";
import { LANGUAGES, type Language } from "../../shared/words/language.ts";
import { photographCups } from "./cups-picture.ts";

const IMAGES = "docs/images";
const PLAYERS = ["Anna", "Bernd", "Cem", "Dora"];
const TELEVISION = { width: 1280, height: 720 };
const LAPTOP = { width: 1280, height: 960 };
const PHONE = { width: 390, height: 720 };
/** So slow that the hub lifts no cup by itself. */
const PACE = 10_000;

const convert = (...args: string[]) => execFileSync("convert", args);

async function post(hub: Hub, path: string, body = {}, phone?: string): Promise<void> {
  const caller: Record<string, string> = phone
    ? { [CREDENTIAL_HEADERS.phone]: phone }
    : { [CREDENTIAL_HEADERS.host]: hub.secret };
  const headers = { ...caller, "Content-Type": "application/json" };
  const response = await fetch(hub.url + path, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
}

/** The moves of the open evening's table. */
function movesAt(hub: Hub) {
  const table = hub.evenings.current?.tableAt(1);
  if (!table) throw new Error("No evening is open.");
  const cover = (player: string, faces: string, keep = "---") =>
    table.act({ type: "typed", player, keep, faces: [...faces].map(Number) });
  const move = (player: string, move: "lift" | "stand" | "keep", keep?: string) => {
    const permit = table.view.people.find(({ name }) => name === player)?.permit ?? "";
    table.move({ player, permit, move, ...(keep && { keep }) });
  };
  return { cover, move };
}

async function photograph(hub: Hub, browser: Browser, language: Language, folder: string): Promise<void> {
  async function open(path: string, viewport: typeof PHONE): Promise<Page> {
    const page = await (await browser.newContext({ viewport, locale: language })).newPage();
    await page.goto(hub.url + path);
    return page;
  }
  let shots = 0;
  async function shoot(page: Page, afterMs = 600): Promise<string> {
    const path = join(folder, `${shots++}.png`);
    await sleep(afterMs);
    await page.screenshot({ path });
    return path;
  }
  const keep = (name: string, ...args: string[]) =>
    convert(...args, "-strip", "-quality", "80", `${IMAGES}/${name}-${language}.jpg`);

  await post(hub, "/api/identity", { name: language === "de" ? "Schockfreunde zur Linde" : "The Linden Dice Club" });
  for (const name of PLAYERS) await post(hub, "/api/lobby/add", { name, device: { kind: "phone" } });
  for (const [at, name] of ["Anna", "Bernd", "Dora"].entries())
    await post(hub, "/api/phone", { name, play: true }, String(at).repeat(32));
  const phone = await open("/phone", PHONE);
  await phone.getByRole("button", { name: "Cem" }).click();
  const display = await open(`/#host=${hub.secret}`, LAPTOP);
  keep("lobby", await shoot(display, 1200));
  await display.setViewportSize(TELEVISION);

  await post(hub, "/api/evening/open");
  await display.locator(".stage").click({ position: { x: 2, y: 2 } });
  const { cover, move } = movesAt(hub);
  for (const [at, faces] of ["654", "542", "321", "311"].entries()) cover(PLAYERS[at] ?? "", faces);
  for (const player of PLAYERS) move(player, "lift");

  const film: string[] = [];
  /** Only the English game is filmed. `seconds` is how long the frame stays. */
  async function frame(seconds: number, afterMs = 900): Promise<void> {
    if (language === "en") film.push("-delay", String(seconds * 100), await shoot(display, afterMs));
    else await sleep(afterMs);
  }
  for (const [at, faces] of ["432", "641", "115", "631"].entries()) cover(PLAYERS[at] ?? "", faces);
  await frame(1.2, 3500);
  move("Bernd", "lift");
  await frame(1);
  move("Bernd", "keep", "--h");
  await frame(0.8);
  cover("Bernd", "15", "--h");
  await frame(0.6);
  move("Bernd", "lift");
  await frame(1.2);
  move("Bernd", "stand");
  move("Cem", "lift");
  move("Cem", "keep", "hh-");
  await frame(1.2);
  keep("table", await shoot(display));
  const hand = await shoot(phone, 0);
  const drawer = await open(`/#host=${hub.secret}`, PHONE);
  await drawer.locator(".host-button").click();
  const host = await shoot(drawer);
  cover("Cem", "6", "hh-");
  move("Dora", "lift");
  await frame(1);
  cover("Dora", "22", "--h");
  move("Anna", "lift");
  await frame(1);
  move("Anna", "stand");
  move("Cem", "lift");
  await frame(1.2);
  move("Dora", "lift");
  await frame(0.4, 400);
  await frame(2.5, 1500);
  await frame(3, 5500);
  if (film.length > 0)
    convert(...film, "-resize", "800x", "+dither", "+remap", "-layers", "optimize", `${IMAGES}/game.gif`);

  for (const player of ["Dora", "Dora", "Bernd", "Bernd"]) await post(hub, "/api/tables/1/concede", { player });
  await post(hub, "/api/evening/close");
  const tab = await shoot(await open(`/tab#host=${hub.secret}`, PHONE));
  keep("phones", hand, host, tab, "-bordercolor", "#f6ecd4", "-border", "8", "+append");
  await photographCups(hub, await open("/guide", TELEVISION), `${IMAGES}/cups-${language}.jpg`);
}

async function photographNewHub(browser: Browser, language: Language): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "knobel-pictures-"));
  const hub = await startHub({
    host: "127.0.0.1",
    port: 0,
    mqttPort: 0,
    discoveryPort: 0,
    publicUrl: "http://knobel.local",
    pace: PACE,
    data: join(folder, "data"),
    log: createLog("error"),
  });
  try {
    await photograph(hub, browser, language, folder);
  } finally {
    await hub.stop();
    rmSync(folder, { recursive: true });
  }
}

export async function takePictures(): Promise<void> {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--no-proxy-server"] });
  await Promise.all(LANGUAGES.map((language) => photographNewHub(browser, language))).finally(() => browser.close());
}
