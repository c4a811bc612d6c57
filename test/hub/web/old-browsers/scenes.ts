// What a television shows in the course of an evening, for the tests that compare browsers.

import { post, testHub } from "../../../support/hub.ts";
import { scriptedTable } from "../display-table.ts";
import { riggedTable } from "../rigged.ts";

const NAMES = ["Anna", "Bernd", "Cleo", "Jörg-Dieter", "Emil", "Fritz", "Gisela", "Hanne", "Ingo"];

/** A loss is shown only to a page that sees it happen, and it would pass if the page's long timers ran. */
async function ending(losers: string[], text: string, holdFromMs: number) {
  const { hub, table } = await scriptedTable(NAMES.slice(0, 5));
  await post(hub, "/api/lobby/pace", { tempo: "brisk" });
  const hold = `() => {
    const later = setTimeout;
    window.setTimeout = (run, ms) => (ms >= ${holdFromMs} ? 0 : later(run, ms));
  }`;
  const lose = (player) => table().act({ type: "concede", player });
  losers.slice(0, -1).forEach(lose);
  return { url: `${hub.url}/`, before: { text: "Half 2", script: hold, act: () => lose(losers.at(-1)) }, text };
}

/** Each gives the address to open, and a text that shows once the page is drawn. Some have something to do `before`. */
export const SCENES = {
  async lobby() {
    const hub = await testHub();
    for (const name of NAMES.slice(0, 4)) await post(hub, "/api/lobby/add", { name, device: { kind: "phone" } });
    return { url: `${hub.url}/#host=${hub.secret}`, text: "Jörg-Dieter" };
  },

  async table() {
    const { hub, round, cover, move } = await scriptedTable(NAMES.slice(0, 5));
    round({ Anna: 532, Bernd: 643, Cleo: 411, "Jörg-Dieter": 654, Emil: 555 });
    for (const name of NAMES.slice(0, 5)) cover(name, 641);
    move("Anna", "lift");
    return { url: `${hub.url}/`, text: "Jörg-Dieter" };
  },

  durchmarsch: () => ending(["Jörg-Dieter", "Jörg-Dieter"], "Durchmarsch!", 3000),
  final: () => ending(["Jörg-Dieter", "Cleo"], "The final!", 6000),

  async tally() {
    const { hub, table } = await scriptedTable(NAMES);
    for (const player of ["Emil", "Emil"]) table().act({ type: "concede", player });
    return { url: `${hub.url}/`, text: "Emil pays" };
  },

  async "virtual cups"() {
    const { hub, open } = await riggedTable({ pace: 10_000 });
    open();
    return { url: `${hub.url}/#host=${hub.secret}`, text: "Drag the cup" };
  },

  async tournament() {
    const hub = await testHub();
    await post(hub, "/api/tournament/add", { names: NAMES });
    await post(hub, "/api/tournament/start");
    return { url: `${hub.url}/tournament`, text: "Gisela" };
  },
};
