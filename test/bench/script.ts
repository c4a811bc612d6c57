import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { type Measured, rounded } from "./rig/figures.ts";
import { folderOnDisk, launchHub } from "./rig/processes.ts";

/** The display's script as a browser receives it from the hub. */
export async function benchScript(): Promise<Measured> {
  const hub = await launchHub(folderOnDisk());
  const body = await new Promise<Buffer>((resolve, reject) => {
    get(`${hub.url}/assets/display.js`, { headers: { "Accept-Encoding": "gzip" } }, (response) => {
      if (response.statusCode === 200) resolve(buffer(response));
      else reject(new Error(`The display's script was answered with ${response.statusCode}`));
    }).on("error", reject);
  });
  await hub.kill();
  const kb = rounded(body.length / 1000);
  return {
    figures: { displayScriptKb: kb },
    lines: [["The display's script, compressed", `${kb} kB`, "under 100 kB", kb < 100]],
  };
}
