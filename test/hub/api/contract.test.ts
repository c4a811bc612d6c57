import { expect, test } from "vitest";
import { CONTRACT } from "../../../hub/api/contract.ts";
import { listenTo, testHub } from "../../support/hub.ts";

test("the hub answers every declared route, and a device that is in only where the contract lets it", async () => {
  const hub = await testHub();
  for (const [name, { who }] of Object.entries(CONTRACT)) {
    const [method, pattern] = name.split(" ");
    const path = pattern.replace(":file", "honecker.wav").replace(/:\w+/, "1");
    let error: { code: string } | undefined;
    if (method === "WS") ({ error } = await listenTo(hub, path.slice("/live/".length)));
    else {
      const response = await fetch(`${hub.url}${path}?text=x`, { method });
      if (!response.ok) ({ error } = await response.json());
    }
    expect(error?.code, name).not.toBe("notFound");
    if (who === "anyone" || !who) expect(error?.code, name).not.toBe("hostOnly");
    else expect(error?.code, name).toMatch(who === "link" ? /hostOnly|malformed/ : /hostOnly|noPhone/);
  }
});
