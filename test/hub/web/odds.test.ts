import { build } from "esbuild";
import { expect, test } from "vitest";
import { newPerson } from "../../../hub/api/person.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { axeFaults, openPage } from "../../support/browser.ts";
import { post, testHub } from "../../support/hub.ts";
import { playScript } from "../features/chronicle/small-evening.ts";

/** Anna has set two throws and stands on Schock 4, and Bert is at the cup. */
async function hubWithBertToPlay() {
  const hub = await testHub();
  const people = [newPerson("Anna", { kind: "phone" }, "Präsidentin"), newPerson("Bert", { kind: "phone" })];
  hub.evenings.open(PRESETS.dementia).openTable({ id: "1", place: 1, people });
  playScript(hub, "A:532 B:643 A^ B^ A:125 B:616 A^ A:h--14 A^ A.");
  return hub;
}

test("the display shows the chance of the player at the cup while the table wants it", async () => {
  const hub = await hubWithBertToPlay();
  const page = await openPage(hub.url);
  const odds = async () => (await page.locator(".escape-odds").allInnerTexts()).join().replace(/\s+/g, " ");
  await page.getByText("Präsidentin").first().waitFor();
  expect(await odds()).toBe("");
  await post(hub, "/api/tables/1/odds", { on: true });
  // Bert's covered 616 is not known yet: the figure is that of any first throw.
  await expect.poll(odds).toBe("Bert escapes 15 % From visible dice only, with best play.");
  playScript(hub, "B^");
  await expect.poll(odds).toContain("Bert escapes 50 %");
  expect(await axeFaults(page)).toEqual([]);
  await post(hub, "/api/tables/1/odds", { on: false });
  await expect.poll(odds).toBe("");
});

/** The suggestion alone, in place of the display's script. */
async function suggestionFor(player: string) {
  const contents = `
    import { live } from "./kit/hub/live.ts";
    import { mount } from "./kit/mount.tsx";
    import { Suggestion } from "./odds/suggestion.tsx";
    const { view } = live("table?place=1");
    mount(() => view.value && <main class="page"><Suggestion table={view.value} player="${player}" /></main>);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "hub/web", loader: "tsx" },
    ...{ bundle: true, write: false, outdir: "assets", jsx: "automatic", jsxImportSource: "preact" },
    loader: { ".woff2": "dataurl", ".svg": "dataurl", ".jpg": "dataurl" },
  });
  const [script, styles] = outputFiles;
  return async (page) => {
    await page.route("**/display.js", (route) => route.fulfill({ body: script.text, contentType: "text/javascript" }));
    await page.route("**/display.css", (route) =>
      route.fulfill({ body: styles.text.replace(/@font-face[^}]*}/g, ""), contentType: "text/css" }),
    );
  };
}

test("a beginner is told what to hold, why, and what the figures assume", async () => {
  const hub = await hubWithBertToPlay();
  const page = await openPage(hub.url, { screen: "phone", prepare: await suggestionFor("Bert") });
  const tip = async () => (await page.locator(".suggestion").allInnerTexts()).join().replace(/\s+/g, " ");
  await post(hub, "/api/tables/1/odds", { on: true });
  playScript(hub, "B^");
  await expect
    .poll(tip)
    .toBe(
      "Tip: Turn a six into a one, hold the 1, throw one die To beat: Schock 4 by Präsidentin. " +
        "That way you escape 50 % of the time, against 0 % if you stand. " +
        "The aim is not to be lowest in this round, whatever is at stake. From visible dice only, with best play.",
    );
  expect(await axeFaults(page)).toEqual([]);
  playScript(hub, "B:th-2 B^ A:532 B:654 B^");
  await expect.poll(tip).toContain("Tip: Stand The others then get only one throw too. That way you escape 90 %");
  await post(hub, "/api/tables/1/odds", { on: false });
  await expect.poll(tip).toBe("");
});
