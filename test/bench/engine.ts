import { type Measured, rounded } from "./rig/figures.ts";
import { installPeer } from "./rig/peer.ts";
import { launch, program } from "./rig/processes.ts";

export async function benchEngine(): Promise<Measured> {
  installPeer();
  const actionsPerSecond = JSON.parse((await launch([program("engines")])).said[0]);
  const { engine, peer } = actionsPerSecond;
  return {
    figures: { actionsPerSecond },
    lines: [
      ["Rules engine, moves a second", engine.toLocaleString("en")],
      ["  boardgame.io", peer.toLocaleString("en")],
      ["  over the peer's", `${rounded(engine / peer)} times`, "100 at least", engine >= 100 * peer],
    ],
  };
}
