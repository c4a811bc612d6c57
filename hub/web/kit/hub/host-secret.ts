import { remembered } from "../remembered.ts";

export const hostSecret = remembered("host");

/** The address bar is on the TV for all to read, so the secret does not stay in it. */
function takeFromAddress(): void {
  const given = new URLSearchParams(location.hash.slice(1)).get("host");
  if (given === null) return;
  hostSecret.value = given;
  history.replaceState(history.state, "", location.pathname + location.search);
}

takeFromAddress();
addEventListener("hashchange", takeFromAddress);
