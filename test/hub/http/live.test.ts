import { setImmediate } from "node:timers/promises";
import { signal } from "@preact/signals-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { listenTo, testHub } from "../../support/hub.ts";

const counts = ({ views }) => views.map((view) => view.count);

test("a view follows what it has read and nothing else, once for all that changes together", async () => {
  const hub = await testHub();
  const [count, other] = [signal(0), signal(0)];
  let made = 0;
  hub.live.channel("club", () => ({ view: () => ({ count: count.value, made: ++made }) }));
  const page = await listenTo(hub, "club");
  other.value++;
  await setImmediate();
  for (const _ of [1, 2]) count.value++;
  await expect
    .poll(() => page.views)
    .toEqual([
      { count: 0, made: 1 },
      { count: 2, made: 2 },
    ]);
});

test("a burst of changes to a view that is large for its audience arrives as the first and the last", async () => {
  const hub = await testHub();
  const [count, ballast] = [signal(0), "x".repeat(100_000)];
  hub.live.channel("club", () => ({ view: () => ({ count: count.value, ballast }) }));
  hub.live.channel("tab", () => ({ view: () => ({ count: count.value }) }));
  const large = [];
  while (large.length < 12) large.push(await listenTo(hub, "club"));
  const small = await listenTo(hub, "tab");
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  for (; count.value < 4; await setImmediate()) count.value++;
  vi.runOnlyPendingTimers();
  vi.useRealTimers();
  await expect.poll(() => large.map(counts)).toEqual(large.map(() => [0, 1, 4]));
  await expect.poll(() => counts(small)).toEqual([0, 1, 2, 3, 4]);
});

test("a page that comes while a view is being made gets none that is older than itself", async () => {
  const hub = await testHub();
  const count = signal(0);
  const answers = [];
  let opened = 0;
  function view() {
    const made = { count: count.value };
    return new Promise((resolve) => answers.push(() => resolve(made)));
  }
  hub.live.channel("club", () => ++opened && { view });
  const first = listenTo(hub, "club");
  await expect.poll(() => answers).toHaveLength(1);
  count.value++;
  const second = listenTo(hub, "club");
  await expect.poll(() => opened).toBe(2);
  answers[0]();
  await expect.poll(() => answers).toHaveLength(2);
  answers[1]();
  expect([counts(await first)[0], counts(await second)]).toEqual([0, [1]]);
});
