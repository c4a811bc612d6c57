import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { CREDENTIAL_HEADERS } from "../../../hub/api/route.ts";
import { readFirmware } from "../../../hub/runtime/built-firmware.ts";
import { listenTo, post, testHub } from "../../support/hub.ts";
import { BEAT, connectCup } from "./wire.ts";

test("only the host looks after the cups", async () => {
  const hub = await testHub();
  const cup = hub.registry.pair();
  expect((await fetch(`${hub.url}/api/cups`)).status).toBe(401);
  for (const path of ["", "/relabel", "/blink", "/revoke"]) {
    expect(await post(hub, `/api/cups${path}`, { id: cup.id, name: "Meiner" }, {})).toMatchObject({ status: 401 });
  }
  expect(hub.registry.list()).toEqual([cup]);
});

test("a newly paired cup can log in at once, and the display sees it come, change and go", async () => {
  const hub = await testHub();
  const display = await listenTo(hub, "hub");
  const paired = await post(hub, "/api/cups", { name: "Fritz", colour: "pink" });
  expect(paired).toMatchObject({ status: 200, hub: hub.registry.hub, name: "Fritz", colour: "pink" });
  const { id, key } = paired;
  expect(await post(hub, "/api/cups/blink", { id })).toMatchObject({ error: { code: "cupAway" } });
  const cup = await connectCup(hub, { id, key });
  await cup.ask({ ...BEAT, firmware: readFirmware().id });
  await post(hub, "/api/cups/blink", { id });
  expect(await cup.next()).toMatchObject({ t: "blink" });
  await post(hub, "/api/cups/relabel", { id, name: "Franz" });
  await expect.poll(() => display.view.cups).toMatchObject([{ name: "Franz", colour: "pink", online: true }]);
  await post(hub, "/api/cups/revoke", { id });
  await expect.poll(() => [display.view.cups, cup.client.connected]).toEqual([[], false]);
  expect(JSON.stringify(display.views)).not.toContain(key);
});

test("not even the host gets a key from another address", async () => {
  const hub = await testHub();
  const headers = { [CREDENTIAL_HEADERS.host]: hub.secret };
  const asking = request(`${hub.url}/api/cups`, { method: "POST", headers, localAddress: "127.0.0.2" }).end();
  const [response] = await once(asking, "response");
  expect([response.resume().statusCode, hub.registry.list()]).toEqual([403, []]);
});

test("an unknown cup and a bad label are refused in both languages", async () => {
  const hub = await testHub();
  for (const path of ["relabel", "blink", "revoke"]) {
    expect(await post(hub, `/api/cups/${path}`, { id: "__proto__" })).toMatchObject({ error: { code: "unknownCup" } });
  }
  const { status, error } = await post(hub, "/api/cups", { name: "" });
  expect([status, error.de, error.en]).toEqual([
    400,
    expect.stringMatching(/Zeichen/),
    expect.stringMatching(/characters/),
  ]);
});
