import { Download } from "../../api/route.ts";
import type { Parts } from "../../parts.ts";
import type { Evenings } from "../../play/evening/evenings.ts";
import { startReplays } from "./replay.ts";
import type { JOBS } from "./worker.ts";

export { recordOf, verdictOf } from "./export.ts";

/** Game records, the check of the dice, and the video referee. Returns how to stop. */
export function startRecords(parts: Parts): () => void {
  const { evenings, router } = parts;
  const run = parts.workers.of<typeof JOBS>("records");
  const read: Evenings["read"] = (id, work) =>
    evenings.read(id === "current" ? evenings.require().header.id : id, work);

  router.get("/api/evenings/:id/tables", ({ id }) => read(id, (source) => run("tables", source)));
  router.get("/api/evenings/:id/rounds", ({ id, table }) => read(id, (source) => run("rounds", { source, table })));
  router.get("/api/evenings/:id/check", ({ id }) => read(id, (source) => run("check", source)));
  router.get("/api/evenings/:id/record", async ({ id, table }) => {
    const { name, text } = await read(id, (source) => run("record", { source, table }));
    return new Download("text/plain; charset=UTF-8", text, name);
  });

  return startReplays(parts, ({ evening, table, entry }) =>
    read(evening, (source) => run("replay", { source, table, entry })),
  );
}
