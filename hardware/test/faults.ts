import assert from "node:assert/strict";
import { PARTS } from "../circuit/netlist.ts";

export const changed = (ref, change, parts = PARTS) =>
  parts.map((part) => (part.ref === ref ? { ...part, ...change } : part));

export const rewired = (ref, nets, parts = PARTS) =>
  changed(ref, { nets: { ...parts.find((part) => part.ref === ref).nets, ...nets } }, parts);

export const lacking = (ref) => PARTS.filter((part) => part.ref !== ref);

export const reports = (faults, pattern) => assert.match(faults.join("\n"), pattern);
export const passes = (faults) => assert.deepEqual(faults, []);
