import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { CREDENTIAL_HEADERS } from "../../hub/api/route.ts";
import { SOUND_NAMES } from "../../hub/api/sound.ts";
import type { Awaited } from "../../shared/rules/progress.ts";
import type { Line, Measured } from "./rig/figures.ts";
import { rounded, timeMs } from "./rig/figures.ts";
import { partyAt } from "./rig/party.ts";
import { launchHub } from "./rig/processes.ts";
import { roomOf } from "./rig/room.ts";
import { EVENINGS, writeTenYears } from "./rig/ten-years.ts";

const LONGEST_MS = 50;
const OLD_TABS = 200;
const WARM_UP_MOVES = 2000;

/** How long a report holds up a table that never pauses, on a hub with ten years of evenings and nothing cached. */
export async function benchStalls(): Promise<Measured> {
  const tonight = String(EVENINGS + 1).padStart(4, "0");
  const data = roomOf({ id: tonight });
  writeTenYears(data);
  const hub = await launchHub(data);
  const party = await partyAt(hub, data);

  async function ask(path: string, body?: object) {
    const headers = { [CREDENTIAL_HEADERS.host]: hub.secret };
    const response = await fetch(hub.url + path, body ? { method: "POST", headers, body: JSON.stringify(body) } : {});
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} was answered with ${text}`);
    return text;
  }

  /** The slowest move while `report` is being made. */
  async function during(report: () => Promise<unknown>): Promise<{ stallMs: number; takesMs: number }> {
    let takesMs: number;
    let stallMs = 0;
    const made = timeMs(report).then((ms) => (takesMs = ms));
    while (takesMs === undefined) {
      stallMs = Math.max(stallMs, await party.next().make());
      // The broker takes only so many packets a second from one cup.
      await sleep(4);
    }
    await made;
    return { stallMs: rounded(stallMs), takesMs: rounded(takesMs) };
  }

  const REPORTS = {
    async "The chronicle without its cache"() {
      while (JSON.parse(await ask("/api/chronicle")).pending > 0) await sleep(200);
    },
    "The chronicle": () => ask("/api/chronicle"),
    "The tab": () => ask("/api/club/tab.csv"),
    "A payment": () => ask("/api/club/paid", { evening: tonight, name: "A", paid: true }),
    "The league table": () => ask("/api/chronicle/league?season=all"),
    "The year's report": () => ask("/api/cash/report.csv?year=2025"),
    "A rename": () => ask("/api/club/rename", { name: "Member 1", to: "Uli" }).then(() => ask("/api/club/tab.csv")),
    "The cost of choices": () => ask("/api/chronicle/choices"),
    "A newspaper": () => ask("/api/chronicle/newspaper/latest"),
    "A check of the dice": () => ask("/api/evenings/0001/check"),
    "Tonight's record": () => ask("/api/evenings/current/record"),
    "A replay": () => ask("/api/replay/start", {}),
    "The jingles": () => Promise.all(SOUND_NAMES.map((sound) => ask(`/sounds/${sound}.wav`))),
    async "A backup"() {
      const headers = { [CREDENTIAL_HEADERS.host]: hub.secret };
      const response = await fetch(`${hub.url}/api/backup`, { method: "POST", headers });
      if (!response.ok) throw new Error(await response.text());
      for await (const _ of response.body);
    },
    async [`A payment, with ${OLD_TABS} old tabs open`]() {
      const [sockets, views] = [[], []];
      for (let number = 1; number <= OLD_TABS; number++) {
        sockets.push(
          new WebSocket(`${hub.url.replace("http", "ws")}/live/tab?evening=${String(number).padStart(4, "0")}`),
        );
        views.push(once(sockets.at(-1), "message"));
        // All in one instant would stall this process, which also times the moves.
        await sleep(5);
      }
      await Promise.all(views);
      await ask("/api/cash/enter", { kind: "payment", name: "A", cents: 100, day: "2016-01-08" });
      await ask("/api/club/tab.csv");
      for (const socket of sockets) socket.terminate();
    },
    "No report, for two seconds": () => sleep(2000),
  };
  await ask("/api/qr.svg?text=warm");
  for (let moves = 0; moves < WARM_UP_MOVES; moves++) await party.next().make();
  const reports: Record<string, Awaited<ReturnType<typeof during>>> = {};
  for (const [name, report] of Object.entries(REPORTS)) reports[name] = await during(report);
  party.close();
  await hub.kill();

  const lines = Object.entries(reports).map(
    ([name, { stallMs, takesMs }]): Line => [
      `  ${name}`,
      `${stallMs} ms (it takes ${takesMs})`,
      `${LONGEST_MS} ms at most`,
      stallMs <= LONGEST_MS,
    ],
  );
  return {
    figures: { worstStallMs: Math.max(...Object.values(reports).map(({ stallMs }) => stallMs)), reports },
    lines: [[`The slowest move during a report, after ${EVENINGS} evenings`, ""], ...lines],
  };
}
