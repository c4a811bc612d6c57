/** KiCad's schematic editor: its electrical check, its netlist and its drawing. */
import { fileURLToPath } from "node:url";
import type { Part } from "../circuit/part.ts";
import { ProgramError, runOn } from "../programs.ts";
import { compareTerminals, type Terminal, violations } from "./report.ts";
import { PROJECT } from "./sexpr.ts";

const SCRIPT = fileURLToPath(new URL("eeschema.sh", import.meta.url));
const SCHEMATIC = `${PROJECT}.kicad_sch`;

/** A check that never started leaves a clean report too. So the checked copy has a loose label, far off the page. */
const PROOF = "checkHasRun";

const DRAWN_PROOF = new RegExp(`<text[^>]*>${PROOF}</text>.*?</g>`, "s");

const terminals = (netlist: string): Terminal[] =>
  netlist
    .split("(net (code")
    .slice(1)
    .flatMap((entry) => {
      const net = entry.match(/\(name "(.*?)"\)/)?.[1] ?? "";
      return [...entry.matchAll(/\(ref "(.*?)"\) \(pin "(.*?)"\)/g)].map(([, ref = "", number = ""]) => ({
        ref,
        number,
        net,
      }));
    });

export function checkSchematic(parts: Part[], project: Record<string, string>) {
  const withProof = `${project[SCHEMATIC]}`.replace("(sheet_instances", `(label "${PROOF}" (at 508 508 0))\n$&`);
  const { files } = runOn(
    { ...project, [SCHEMATIC]: withProof },
    "xvfb-run",
    "--auto-servernum",
    // An X server starts afresh when its last client leaves, as xdotool does, and drops one that is just connecting.
    "--server-args=-screen 0 1280x1024x24 -noreset",
    "bash",
    SCRIPT,
    PROJECT,
    PROOF,
  );
  const reported = violations(`${files["erc.rpt"]}`);
  if (!reported.some((fault) => fault.includes(PROOF))) throw new ProgramError("KiCad's electrical check did not run.");
  return {
    faults: [
      ...reported.filter((fault) => !fault.includes(PROOF)),
      ...compareTerminals(parts, terminals(`${files[`${PROJECT}.net`]}`), "schematic"),
    ],
    drawing: `${files[`${PROJECT}.svg`]}`
      .replace(DRAWN_PROOF, "")
      .replace(/<title>.*<\/title>/, "<title>Knobelbecher</title>"),
  };
}
