import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { shake } from "../../../hub/sim/gestures.ts";
import { openPage } from "../../support/browser.ts";
import { invitationAt } from "../../support/door.ts";
import { scratch } from "../../support/folders.ts";
import { post, testHub, viewOf } from "../../support/hub.ts";
import { hubProcess, LOOPBACK_FLAGS } from "../../support/hub-process.ts";
import { knobel } from "../../support/knobel.ts";
import { installed } from "../../support/programs.ts";

test("behind a proxy the codes hold the public address, its pages may listen, and nobody pairs a cup through it", async () => {
  const publicUrl = "https://knobel.example.org";
  const hub = await testHub({ publicUrl });
  expect((await viewOf(hub, "hub")).address).toBe(publicUrl);
  const from = (origin) => new WebSocket(`${hub.url.replace("http", "ws")}/live/hub`, { origin });
  await once(from(publicUrl), "message");
  await expect(once(from("https://example.org"), "message")).rejects.toThrow("403");
  const headers = { "Knobel-Host": hub.secret, "X-Forwarded-For": "192.0.2.1", "Content-Type": "application/json" };
  expect((await fetch(`${hub.url}/api/cups`, { method: "POST", headers, body: "{}" })).status).toBe(403);
});

test.each([
  [["--public-url", "knobel.example.org"], "such as https://"],
  [["--public-url", "https://example.org/knobel"], "without a path"],
  [["--cert", "package.json"], "go together"],
  [["--cert", "package.json", "--key", "package.json"], "not a certificate and its key"],
  [["--announce", "everywhere"], "IPv4"],
])("%j is refused with the reason", async (flags, reason) => {
  expect((await knobel("hub", ...LOOPBACK_FLAGS, "--data", scratch(), ...flags)).stderr).toContain(reason);
});

test.runIf(installed("openssl"))(
  "with a certificate of one's own the codes lead to HTTPS, where a shake throws",
  async () => {
    const data = scratch();
    const [cert, key] = ["cert.pem", "key.pem"].map((name) => join(data, name));
    const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=hub.test".split(" ");
    execFileSync("openssl", [...request, "-out", cert, "-keyout", key], { stdio: "ignore" });
    const secure = await hubProcess(["--data", data, "--cert", cert, "--key", key, "--https-port", "0"]);
    expect(secure.url).toMatch(/^https:/);
    const hub = { secret: secure.secret, url: `http://${/television: +(\S+)/.exec(secure.output.stdout)[1]}` };
    for (const name of ["Anna", "Bert"]) await post(hub, "/api/lobby/add", { name, device: { kind: "phone" } });
    await post(hub, "/api/evening/open");

    const page = await openPage(`${secure.url}/phone#in=${await invitationAt(hub.url)}`, {
      stranger: true,
      screen: "phone",
      ignoreHTTPSErrors: true,
    });
    await page.getByRole("button", { name: "Anna" }).click();
    await page.getByText("Throw once!").waitFor();
    const gesture = shake();
    const samples = Array.from({ length: gesture.ms / 16 }, (_, at) => gesture.at(at * 16).map((mg) => mg * 0.00981));
    const feel = (felt) => {
      const start = performance.now() * 100;
      for (const [at, [x, y, z]] of felt.entries()) {
        const event = new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity: { x, y, z } });
        dispatchEvent(Object.defineProperty(event, "timeStamp", { value: start + at * 16 }));
      }
    };
    const step = async () => (await viewOf(hub, "table")).position.round.turns[0].step;
    await expect.poll(() => page.evaluate(feel, samples).then(step), { interval: 300 }).toBe("covered");
  },
);
