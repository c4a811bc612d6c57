// hotspot.js: the cup's own network, on which a phone gives it a Wi-Fi. It takes nothing else, tells nothing, and ends in a restart.

import { hotspotOf } from "../../shared/cup/hotspot.ts";
import { settings } from "../settings.ts";
import { ASK, FULL, page, SAVED, TOO_LONG } from "./hotspot-page.ts";
import type { HotspotHost, HotspotPart } from "./parts.ts";

const OPEN_MS = 300000;
/** Time for the answer to reach the phone. */
const FAREWELL_MS = 2000;
/** The lamps of the two buttons that opened it: the middle die's and Stand. */
const PICTURE = 0x1008000;
/** The longest name and password, with each byte as three. */
const MAX_FORM_BYTES = 300;

function take(form: string, host: HotspotHost): string {
  // Espruino does not know that a plus stands for a space.
  const fields = url.parse("/?" + form.split("+").join("%20"), true).query;
  const ssid = fields.ssid || "";
  const password = fields.password || "";
  if (!ssid || ssid.length > 31 || password.length > 63 || (password && password.length < 8)) return TOO_LONG + ASK;
  if (!host.learned().add({ ssid: btoa(ssid), password: btoa(password) })) return FULL;
  setTimeout(host.restart, FAREWELL_MS);
  return SAVED;
}

function serve(request: EspruinoRequest, response: EspruinoResponse, host: HotspotHost): void {
  let form = "";
  function answer(body: string): void {
    response.writeHead(200, { "Content-Type": "text/html" });
    response.end(page(body));
  }
  if (request.method !== "POST") answer(ASK);
  else {
    request.on("data", (bytes) => {
      if (form.length <= MAX_FORM_BYTES) form += bytes;
    });
    request.on("end", () => answer(form.length > MAX_FORM_BYTES ? TOO_LONG + ASK : take(form, host)));
  }
}

(exports as HotspotPart).open = (host) => {
  const own = hotspotOf(host.sign, settings.cup);
  let released = false;
  // First, since making WPA2's key from the password blocks the chip for nearly two seconds.
  host.showLamps(PICTURE, 1);
  require("Wifi").startAP(own.name, { password: own.password, authMode: "wpa2" }, () => {
    require("http")
      .createServer((request, response) => serve(request, response, host))
      .listen(80);
  });
  setTimeout(host.restart, OPEN_MS);
  return (_nowMs, down) => {
    if (down && released) host.restart();
    released = released || !down;
    return true;
  };
};
