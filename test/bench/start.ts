import { type Measured, median, rounded, timeMs } from "./rig/figures.ts";
import { folderOnDisk, launch, launchHub } from "./rig/processes.ts";

const RUNS = 11;
const MOST_TIMES_BARE = 3;
const BARE = `const server = require("node:http").createServer((_, answer) => answer.end("page"));
server.listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));`;

async function firstPageMs(start: () => Promise<{ url: string; kill(): Promise<void> }>): Promise<number> {
  let server: Awaited<ReturnType<typeof start>>;
  const ms = await timeMs(async () => {
    server = await start();
    await (await fetch(server.url)).text();
  });
  await server.kill();
  return ms;
}

/** From the command to the first page, in turns with a Node server that does nothing else. */
export async function benchStart(): Promise<Measured> {
  const data = folderOnDisk();
  const [hubs, bares] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    hubs.push(await firstPageMs(() => launchHub(data)));
    bares.push(await firstPageMs(() => launch(["-e", BARE]).then((bare) => ({ ...bare, url: bare.said[0].trim() }))));
  }
  const [hub, bare] = [median(hubs), median(bares)];
  const times = rounded(hub / bare);
  const figure = `${hub} ms, ${times} times a bare server's ${bare}`;
  return {
    figures: { startMs: { hub, bare } },
    lines: [
      ["From the command to the first page", figure, `${MOST_TIMES_BARE} times at most`, times <= MOST_TIMES_BARE],
    ],
  };
}
