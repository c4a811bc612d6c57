import type { LinkState, StatusReport, WifiFault } from "../cup/console.ts";
import type { Texts } from "../words/language.ts";

const WORDS: Readonly<Record<LinkState | Exclude<WifiFault, "">, Texts>> = {
  unpaired: { de: "Der Becher ist mit keinem Laptop gekoppelt.", en: "The cup is not paired with a hub." },
  wifi: {
    de: "Der Becher ist noch nicht im WLAN. Bleibt das so, prüfe Name und Passwort. Er funkt nur auf 2,4 GHz.",
    en: "The cup is not on the Wi-Fi yet. If it stays so, check the name and password. It works on 2.4 GHz only.",
  },
  password: {
    de: "Das WLAN nimmt das Passwort des Bechers nicht an. Er versucht es weiter.",
    en: "The Wi-Fi does not accept the cup's password. The cup keeps trying.",
  },
  network: {
    de: "Der Becher findet das WLAN nicht. Prüfe den Namen, und dass es nicht nur auf 5 GHz oder nur mit WPA3 funkt.",
    en: "The cup cannot find the Wi-Fi. Check its name, and that it is not on 5 GHz only or WPA3 only.",
  },
  searching: {
    de: "Der Becher ist im WLAN, aber kein Laptop antwortet. Der muss im selben Netz laufen.",
    en: "The cup is on the Wi-Fi, but no hub answers. The hub must be running on the same network.",
  },
  refused: {
    de: "Knobelbecher weist den Becher ab. Richte ihn neu ein.",
    en: "The hub turns the cup away. Set it up again.",
  },
  online: { de: "Der Becher ist mit dem Laptop verbunden.", en: "The cup is connected to the hub." },
};

/** How far a cup has got towards its hub, and what to do if it gets no further. */
export function linkWords({ link, wifiFault }: StatusReport): Texts {
  return WORDS[(link === "wifi" && wifiFault) || link];
}

export const SENSOR_FAULT: Texts = {
  de: "Der Bewegungssensor antwortet nicht. Prüfe seine Lötstellen.",
  en: "The accelerometer does not answer. Check its solder joints.",
};
