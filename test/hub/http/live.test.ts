import { expect, test } from "vitest";
import { listenTo, post, testHub } from "../../support/hub.ts";

test("a burst of changes to a view that is large for its audience arrives as the first and the last", async () => {
  const hub = await testHub();
  const ballast = "x".repeat(100_000);
  let count = 0;
  hub.live.channel("club", () => ({ view: () => ({ count, ballast }) }));
  hub.live.channel("tab", () => ({ view: () => ({ count }) }));
  const large = await Promise.all(Array.from({ length: 12 }, () => listenTo(hub, "club")));
  const small = await listenTo(hub, "tab");
  while (count < 4) {
    count++;
    for (const channel of ["club", "tab"]) hub.live.refresh(channel);
  }
  const counts = ({ views }) => views.map((view) => view.count);
  await expect.poll(() => large.map(counts)).toEqual(large.map(() => [0, 1, 4]));
  await expect.poll(() => counts(small)).toEqual([0, 1, 2, 3, 4]);
});

test("a table's socket that asks for patches sees the same views as one that does not, in far fewer bytes", async () => {
  const hub = await testHub();
  const [whole, patched] = [await listenTo(hub, "table"), await listenTo(hub, "table?send=patches")];
  const names = ["Anna", "Ben", "Cleo", "Dirk"];
  for (const name of names) await post(hub, "/api/lobby/add", { name, device: { kind: "phone" } });
  await post(hub, "/api/evening/open");
  for (const move of ["throw", "lift"]) {
    for (const player of names) {
      const permit = hub.evenings.current.tableAt(1).permits.get(player).id;
      expect(await post(hub, "/api/tables/1/move", { player, permit, move })).toEqual({ status: 200 });
    }
  }
  await post(hub, "/api/evening/close");
  await expect.poll(() => [whole.view, patched.view]).toEqual([null, null]);
  expect(whole.views.length).toBeGreaterThan(2 * names.length);
  expect(patched.views).toEqual(whole.views);
  expect(patched.bytes).toBeLessThan(whole.bytes / 2);
});
