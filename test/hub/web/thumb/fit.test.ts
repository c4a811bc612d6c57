import { expect, test } from "vitest";
import { post } from "../../../support/hub.ts";
import { DOT } from "../../../support/picture.ts";
import { KEYPAD, PHONE } from "../../../support/table.ts";
import { evening, open, phoneOf, tournament } from "./thumb.ts";

const FIRST =
  "Marianne Wolfgang Christiane Karl-Heinz Annegret Friedhelm Uli Hannelore Bernd Siegfried Jo Rosemarie".split(" ");
const LAST = ["Schneider", "Zimmermann", "Müller-Lenz", "Hofmann"];

const sized = (width, height) => ({ viewport: { width, height } });
const belowTheFold = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.filter((one) => one.getBoundingClientRect().bottom > innerHeight).length);

/** The smallest letters among these, in pixels. A text that is cut off has none. */
async function smallestLetters(page, selector) {
  await page.locator(selector).first().waitFor();
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  const sizeOf = (all) =>
    Math.min(
      ...all.map((one) =>
        one.scrollWidth > one.clientWidth + 1 ? 0 : Number.parseFloat(getComputedStyle(one).fontSize),
      ),
    );
  return page.locator(selector).evaluateAll(sizeOf);
}

test.each([2, 6, 12])(
  "the host's tablet shows the trays of %i players and their names, upright and on its side",
  async (count) => {
    const { hub } = await evening(
      Object.fromEntries(FIRST.slice(0, count).map((name, at) => [name, at === 0 ? "virtual" : PHONE])),
    );
    const page = await open(hub, "/", { host: true, ...sized(768, 1024) });
    await page.locator(".vcup").waitFor();
    for (const { viewport } of [sized(768, 1024), sized(1024, 768)]) {
      await page.setViewportSize(viewport);
      await expect.poll(() => smallestLetters(page, ".seat .name h2")).toBeGreaterThanOrEqual(12);
      expect(await belowTheFold(page, ".tray, .vcup-moves")).toBe(0);
    }
  },
);

test("a small phone shows every key of the keypad, also under the dice to hold", async () => {
  const { hub, move } = await evening({ Anna: KEYPAD, Bernd: KEYPAD });
  for (const [player, faces] of [
    ["Anna", [5, 3, 2]],
    ["Bernd", [6, 4, 3]],
    ["Anna", [6, 6, 3]],
  ])
    move(player, "throw", { faces });
  const page = await open(hub, "/keypad", { host: true, locale: "de-DE", ...sized(360, 560) });
  await page.button("Sechsen drehen").waitFor();
  expect(await belowTheFold(page, ".keys button")).toBe(0);
});

test("Schweigerunde stays in one piece", async () => {
  const { hub, opening } = await evening(undefined, { widow: "firstRound" });
  opening({ Anna: "532", Bernd: "643" });
  const options = { locale: "de-DE", ...sized(360, 560) };
  const lines = (button) => {
    const text = button.firstChild;
    const range = document.createRange();
    range.setStart(text, text.data.indexOf("Schweigerunde"));
    range.setEnd(text, text.data.length);
    return range.getClientRects().length;
  };
  const phone = await phoneOf(hub, "Anna", options);
  await phone.button("Perücke, mehr").click();
  for (const page of [phone, await open(hub, "/host", { host: true, ...options })]) {
    for (const width of [320, 360, 390, 768, 1024]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.button(/Schweigerunde/).evaluate(lines), `${page.url()} at ${width}`).toBe(1);
    }
  }
});

test("forty entrants can be read on a TV, each with the whole name", async () => {
  const names = LAST.flatMap((last) => FIRST.slice(0, 10).map((first) => `${first} ${last}`));
  const { hub } = await tournament(names, { strikesEach: 3 });
  const page = await open(hub, "/tournament", { screen: "tv" });
  await expect.poll(() => smallestLetters(page, ".name > div")).toBeGreaterThanOrEqual(18);
  expect([await page.locator(".name").count(), await belowTheFold(page, ".name")]).toEqual([80, 0]);
  // One sheet for the draw with its code, and one for the standings.
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test("a long club's name fits beside its crest, and the tally of twelve can be read and joined", async () => {
  const { hub, table } = await evening(Object.fromEntries(FIRST.map((name) => [name, PHONE])));
  await post(hub, "/api/identity", { name: "Schockfreunde Dementia Niederkassel 1987 e.V." });
  await post(hub, "/api/identity/picture", { png: DOT });
  for (const player of ["Uli", "Uli"]) table.act({ type: "concede", player });
  const page = await open(hub, "/", { screen: "tv" });
  await expect.poll(() => smallestLetters(page, ".act-tally .who > div")).toBeGreaterThanOrEqual(24);
  await page.locator(".act-tally .join").waitFor();
  const spills = (box) => box.firstChild.offsetHeight > box.clientHeight + 1;
  await expect.poll(() => page.locator(".club-words").evaluate(spills)).toBe(false);
  await page.setViewportSize({ width: 768, height: 1024 });
  await expect.poll(() => smallestLetters(page, ".act-tally .who > div")).toBeGreaterThanOrEqual(16);
  expect(await belowTheFold(page, ".act-tally li")).toBe(0);
});

test("the keys 1 to 3 follow the order in which the tray shows the dice", async () => {
  const { hub, opening, cover, open: throwOpen, person } = await evening({ Anna: "virtual", Bernd: PHONE });
  opening({ Anna: "532", Bernd: "643" });
  cover("Bernd", "642");
  throwOpen("Anna", "541");
  throwOpen("Anna", "63", "--h");
  const page = await open(hub, "/", { host: true, screen: "tv" });
  const tray = () =>
    page.locator('.seat[data-player="Anna"] .tray .die').evaluateAll((dice) => dice.map((die) => die.ariaLabel));
  await page.locator(".vcup[data-task=choose]").waitFor();
  await page.keyboard.press("2");
  await expect.poll(() => person("Anna").keep).toBe("-hh");
  await expect.poll(tray).toEqual(["Die 6", "Die 3, held", "Die 1, held"]);
});

test.each(["/", "/cup"])("at %s a virtual cup shows a long name whole", async (path) => {
  const { hub } = await evening({ "Karl-Heinz Müller-Lüdenscheidt": "virtual", Bernd: PHONE });
  const page = await open(hub, path, { host: true, ...(path === "/" ? sized(1920, 1080) : sized(360, 640)) });
  await expect.poll(() => smallestLetters(page, ".vcup h2")).toBeGreaterThanOrEqual(14);
});
