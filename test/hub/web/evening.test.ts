import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playTable } from "../../../hub/sim/driver.ts";
import { openFleet } from "../../../hub/sim/fleet.ts";
import { turnOf } from "../../../shared/rules/position.ts";
import { axeFaults, openPage } from "../../support/browser.ts";
import { post, restart, testHub } from "../../support/hub.ts";
import { steerDice } from "../../support/table.ts";
import { noteSigns, seatOf, signsOf, textOf } from "./display-table.ts";

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

test("a club's evening with a cup, a shared cup and two phones, from the lobby to paying up", async () => {
  let hub = await testHub();
  const fleet = await openFleet(hub, "manual");
  const [own, shared] = [fleet.pair(), fleet.pair()];
  await post(hub, "/api/club/member", { name: "Anna", title: "Präsidentin" });
  for (const [name, cup] of Object.entries({ Anna: own, Bert: shared, Cleo: shared })) {
    await post(hub, "/api/lobby/add", { name, device: { kind: "cup", cup } });
  }
  const table = () => hub.evenings.current.tableAt(1);
  const stepOf = (player) => turnOf(table().view.position, player)?.step;
  const mayMove = ({ hasCup, device, moves }) =>
    hasCup && device.cup && (moves.keeps.length > 0 || moves.slam || moves.lift);
  /** The real firmware plays the cups for as long as they have something to do in this round. */
  function playCups() {
    const { outcome } = table().view;
    const until = (view) => view.outcome !== outcome || !view.people.some(mayMove);
    return playTable({ view: () => table().view, cups: fleet.cups, until });
  }

  async function joinByPhone(name) {
    const phone = await openPage(`${hub.url}/phone`, { screen: "phone" });
    await phone.getByLabel("Your name").fill(name);
    await button(phone, "Join").click();
    await phone.getByText("You are in.").waitFor();
    return phone;
  }
  const dora = await joinByPhone("Dora");
  const emil = await joinByPhone("Emil");
  const reaches = (player, step) => expect.poll(() => stepOf(player)).toBe(step);
  const throwBy = (phone, player) =>
    button(phone, /^Throw/)
      .click()
      .then(() => reaches(player, "covered"));
  async function more(phone, what) {
    await button(phone, /more$/i).click();
    await button(phone, what).click();
  }

  const display = await openPage(`${hub.url}/#host=${hub.secret}`, { screen: "tablet" });
  await button(display, "Start the game").click();
  await display.locator(".stage").waitFor();
  await noteSigns(display);
  const dice = { Anna: 642, Bert: 111, Cleo: 653, Dora: 322, Emil: 542 };
  steerDice(table(), (player) => dice[player]);
  const host = await openPage(`${hub.url}/host#host=${hub.secret}`, { screen: "phone" });
  async function asHostFor(player, ...actions) {
    await host.locator("button.player", { hasText: player }).click();
    for (const action of actions) await button(host, action).click();
    await button(host, "Close").click();
  }

  // The first half. Emil goes to the bar with his throw covered, and the host lifts it.
  await throwBy(dora, "Dora");
  await throwBy(emil, "Emil");
  await more(emil, "Away for a moment");
  await seatOf(display, "Emil").getByText("away").waitFor();
  await playCups();
  await host.getByLabel("Latecomer").fill("Finn");
  await button(host, "Seat").click();
  await display.getByText("From the next game: Finn").waitFor();
  await reaches("Dora", "done");
  await asHostFor("Emil", "Lift for Emil");
  await expect.poll(textOf(display, "h1")).toBe("Game 1 Half 2");
  expect(await seatOf(display, "Anna").getByRole("heading").innerText()).toBe("Präsidentin");

  // The second half. Dora's Honecker loses the game, is undone, and she loses it again without the Kapp.
  dice.Dora = 221;
  await asHostFor("Emil", "Throw for Emil");
  await expect.poll(() => stepOf("Emil")).toBe("covered");
  await throwBy(dora, "Dora");
  await playCups();
  await reaches("Dora", "done");
  await asHostFor("Emil", "Lift for Emil");
  await expect.poll(() => table().view.position).toMatchObject({ widow: "Dora", kapp: { wearer: "Dora" } });
  while (table().view.undone.at(-1)?.player !== "Dora") {
    const { undo, entry } = table().view;
    await button(host, `Undo ${undo.player === "Anna" ? "Präsidentin" : undo.player}'s throw`).click();
    await expect.poll(() => table().view.entry).toBeGreaterThan(entry);
  }
  dice.Dora = 431;
  expect(table().view.position).toMatchObject({ widow: null, kapp: { wearer: null }, waiting: [{ name: "Finn" }] });
  await expect.poll(signsOf(display)).toMatch(/Dora.*Throw void|Throw void.*Dora/);
  await throwBy(dora, "Dora");
  await playCups();
  await reaches("Dora", "done");
  await asHostFor("Emil", "Lift for Emil");
  await expect.poll(signsOf(display)).toMatch(/Dora is lowest with 431.*Dora is Witwe Scholz/);
  await seatOf(display, "Finn").waitFor();

  // A Schweigerunde. Bert talks and pays; Emil has been at the bar all the while.
  await more(dora, "Wig on: Schweigerunde");
  await display.getByText("Not a word while the wig is on!").waitFor();
  for (const [player, ruling] of [
    ["Bert", "Fine"],
    ["Emil", "No fine: Lex Pressesprecher"],
  ]) {
    await button(dora, "Report an offence").click();
    await button(dora, player).click();
    await host.getByText(`${player}: Talked. ${ruling}.`).waitFor();
  }
  await expect.poll(signsOf(display)).toContain("Lex Pressesprecher");
  for (const page of [dora, emil, host]) expect(await axeFaults(page)).toEqual([]);

  // The hub restarts with a covered throw on the table. One phone reloads; the other pages find it by themselves.
  await throwBy(dora, "Dora");
  await fleet.stop();
  hub = await restart(hub);
  await dora.reload();
  await dora.getByText("Waiting for").waitFor();
  expect(stepOf("Dora")).toBe("covered");
  await more(dora, "Wig off");
  await display.getByText("Not a word while the wig is on!").waitFor({ state: "hidden" });
  await button(emil, "I am back").click();
  await throwBy(emil, "Emil");

  await button(host, "Replay the last round").click();
  await display.getByText("Video referee").first().waitFor();
  await button(host, "End the replay").click();

  await button(host, "Close the evening").click();
  await button(host, "Yes").click();
  const dueOf = (name) => host.locator(".bill li", { hasText: name }).locator(".sum").innerText();
  await expect
    .poll(() => Promise.all(["Dora", "Bert", "Emil", "Präsidentin"].map(dueOf)))
    .toEqual(["€1.00", "€0.50", "€0.00", "€0.00"]);
  await button(host, "Paid: Dora").click();
  await expect.poll(() => dueOf("Dora")).toBe("€0.00");
  await button(host, "Check every die").click();
  await host.getByText("Every die is right.").waitFor();
  const [download] = await Promise.all([
    host.waitForEvent("download"),
    host.getByText("Game record", { exact: true }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^Dora: 431$/m);
}, 600_000);
