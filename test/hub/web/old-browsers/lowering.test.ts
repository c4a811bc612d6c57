// Nobody here has a television of 2021. These tests hold the display and the tournament board to what its browser has.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { distPath } from "../../../../hub/runtime/dist.ts";
import { lowerStyles } from "../../../../scripts/old-browsers/styles.ts";
import { openPage } from "../../../support/browser.ts";
import { testHub } from "../../../support/hub.ts";
import { SCENES } from "./scenes.ts";
import { lackingInScript, lackingInStyles, turnBackTime } from "./support-data.ts";

const ON_TELEVISIONS = ["display", "tournament"];
const built = (file) => readFileSync(distPath("web", file), "utf8");

/** A page is as good as right without them. */
const DISPENSABLE_STYLES = ["accent-color", "text-wrap", "-webkit-touch-callout", "appearance", "::-moz-progress-bar"];
/** hub/web/old-browsers/shims.ts supplies them. */
const SUPPLIED = [
  "at",
  "findLast",
  "findLastIndex",
  "toReversed",
  "toSorted",
  "toSpliced",
  "with",
  "hasOwn",
  "replaceAll",
];
/** Called only where they exist. */
const ASKED_FOR_FIRST = ["togglePopover", "moveBefore", "toHex", "fromHex"];

test.each(ON_TELEVISIONS)("the %s uses nothing that the oldest television lacks", (page) => {
  expect(lackingInStyles(built(`${page}.old.css`)).filter((name) => !DISPENSABLE_STYLES.includes(name))).toEqual([]);
  const allowed = [...SUPPLIED, ...ASKED_FOR_FIRST];
  expect(lackingInScript(built(`${page}.js`)).filter((name) => !allowed.includes(name))).toEqual([]);
});

test("what cannot be lowered is found", async () => {
  const styles = `a:has(b), a:not(.b .c) { aspect-ratio: 1; height: 100dvh; color: color-mix(in srgb, var(--a), red) }
    @container (width > 1px) { a { grid-template-rows: subgrid; rotate: 1deg } }`;
  expect(lackingInStyles(await lowerStyles(styles)).sort()).toEqual(
    [
      ":has",
      ":not(.b .c)",
      "aspect-ratio",
      "100dvh",
      "color-mix()",
      "@container",
      "grid-template-rows: subgrid",
      "rotate",
    ].sort(),
  );
  const script = "structuredClone(a); a.replaceChildren(); Object.groupBy(a); new Intl.Segmenter(); a.map(b)";
  expect(lackingInScript(script)).toEqual(["structuredClone", "replaceChildren", "groupBy", "Segmenter"]);
});

/** Where each control, die, picture and line of text is, and in which colours. */
function layout() {
  const shown = [...document.querySelectorAll("body *")].filter(
    (one) => !one.closest("svg *") && (one.children.length === 0 || one.matches("svg, button, .card, .slate")),
  );
  return shown.map((one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    const { color, backgroundColor, fontWeight } = getComputedStyle(one);
    const name = `<${one.localName} class="${one.getAttribute("class")}">${one.textContent.slice(0, 20)}`;
    return { name, paint: `${color} ${backgroundColor} ${fontWeight}`, box: [x, y, width, height].map(Math.round) };
  });
}

const NEAR_PX = 12;

test.each(Object.keys(SCENES))("the scene “%s” looks the same with only what that television has", async (scene) => {
  const { url, before, text } = await SCENES[scene]();
  // Whether a page may play sound depends on when the test first looks at it, since that counts as a click.
  const mute = (page) => page.addInitScript(`localStorage.setItem("knobel.muted", "yes")`);
  const today = await openPage(url, { reducedMotion: "reduce", prepare: mute });
  const old = await openPage(url, {
    reducedMotion: "reduce",
    prepare: (page) => mute(page).then(() => turnBackTime(page)),
  });
  for (const page of before ? [today, old] : []) {
    await page.getByText(before.text).waitFor();
    await page.evaluate(`(${before.script})()`);
  }
  before?.act();
  await expect.poll(() => today.evaluate("document.body.innerText")).toContain(text);
  expect(await old.evaluate("document.styleSheets[0].href")).toContain(".old.css");
  const differences = async () => {
    const [right, found] = [await today.evaluate(layout), await old.evaluate(layout)];
    const isNear = (one, at) => one.box.every((pixels, side) => Math.abs(pixels - found[at].box[side]) <= NEAR_PX);
    return right.flatMap((one, at) =>
      one.name === found[at]?.name && one.paint === found[at].paint && isNear(one, at)
        ? []
        : `${one.name} ${one.paint} at ${one.box} became ${found[at]?.paint} at ${found[at]?.box}`,
    );
  };
  await old.locator('[style*="gap: 0"]').first().waitFor({ state: "attached" });
  await expect.poll(differences, { timeout: 10_000 }).toEqual([]);
});

test("an older browser gets a plain message, and nothing else", async () => {
  const hub = await testHub();
  const page = await openPage(hub.url, { prepare: (own) => own.addInitScript("delete Promise.allSettled") });
  const text = await page.evaluate("document.body.innerText");
  expect(text).toMatch(/^Knobelbecher\s+Dieser Browser ist zu alt.*\s+This browser is too old.*HDMI cable\.$/);
  expect(await page.evaluate("document.querySelector('script[type=module]')")).toBe(null);
});
