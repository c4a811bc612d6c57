import { expect, test } from "vitest";
import { axeFaults, openPage } from "../../support/browser.ts";
import { post, testHub } from "../../support/hub.ts";
import { KEYPAD } from "../../support/table.ts";

test("a table with a leather cup types a whole game on the keypad, and mends a slip", async () => {
  const hub = await testHub();
  for (const name of ["Anna", "Bert"]) await post(hub, "/api/lobby/add", { name, device: KEYPAD });
  await post(hub, "/api/evening/open");
  const table = hub.evenings.current.tableAt(1);
  const page = await openPage(`${hub.url}/keypad#keypad=${hub.access.secret.keypadToken(1)}`, { screen: "phone" });
  const button = (name) => page.getByRole("button", { name, exact: true });

  /** Presses these buttons when the pad asks for that player, and waits until the page has seen the result. */
  async function as(player, ...presses) {
    await page.getByRole("heading", { name: player }).waitFor();
    const before = await page.locator(".overview").innerHTML();
    for (const press of presses) await button(String(press)).click();
    await expect.poll(() => page.locator(".overview").innerHTML()).not.toBe(before);
    await page.locator(".keys button:enabled, .pad button.primary:enabled").first().waitFor();
  }
  const chips = () => table.view.position.seats.map((seat) => seat.chips);

  await as("Anna", 4, 6, "Erase the last die", 3, 1);
  await as("Bert", 5, 5, 5);
  expect(chips()).toEqual([3, 0]);
  await as("Anna", "Undo Bert's throw");
  await as("Bert", 5, 3, 2);
  expect(chips()).toEqual([1, 0]);

  // Anna turns two sixes, and her third throw stays dark until Bert has stood.
  await as("Anna", 6, 6, 3);
  await as("Anna", "Turn the sixes", 1, 4);
  expect(await axeFaults(page)).toEqual([]);
  await as("Anna", "Die 2, 1: hold", "Thrown, the cup stays down");
  await as("Bert", 6, 5, 4);
  await button("Stand").click();
  await page.getByText("Cup up: what is under it?").waitFor();
  await as("Anna", 1);
  expect(table.view.lostHalves).toEqual(["Bert"]);

  await as("Bert", 1, 1, 1);
  await as("Anna", 2, 2, 1);
  await page.getByText("Final", { exact: true }).waitFor();
  await as("Anna", 1, 1, 1);
  await page.keyboard.type("322");
  await page.getByText("Bert loses the game.").waitFor();
  expect(table.view).toMatchObject({ lostHalves: ["Bert", "Anna", "Bert"], position: { kapp: { wearer: "Anna" } } });
});
