import type { Texts } from "../../../shared/words/language.ts";
import type { CupsOverview } from "../../api/cups.ts";
import { type CupStatus, readingsOf, signalBars } from "../../api/cups.ts";
import { chargeOf, lastsEvening } from "../../domain/charge.ts";
import { type Found, ok, problem, warning } from "./finding.ts";

const AWAY = {
  de: "ist nicht verbunden. Weck ihn mit einer Haltetaste, und lade ihn. Bleibt er weg, prüfe, ob er und dieser Rechner im selben 2,4-GHz-WLAN sind, dessen Geräte einander sehen, und ob keine Firewall die Ports oben sperrt.",
  en:
    "is not connected. Press a hold button to wake it, and charge it. If it stays away, check that it and this machine are " +
    "on one 2.4 GHz Wi-Fi that lets its devices see each other, and that no firewall closes the ports above.",
};

/** Each thing that can be wrong with a connected cup, the worst first. */
const AILMENTS: (Texts & { has(cup: CupStatus): boolean; finding: typeof ok })[] = [
  {
    has: (cup) => cup.protocol === "older",
    finding: problem,
    de: "spricht ein älteres Protokoll. Spiel mit knobel flash die neue Firmware auf; Kopplung und Einstellungen bleiben.",
    en: "speaks an older protocol. Put the new firmware on with knobel flash, which keeps its pairing and settings.",
  },
  {
    has: (cup) => cup.protocol === "newer",
    finding: problem,
    de: "spricht ein neueres Protokoll. Erneuere den Hub, oder nimm knobel flash.",
    en: "speaks a newer protocol. Update the hub, or run knobel flash.",
  },
  {
    has: (cup) => cup.fault === "sensor",
    finding: problem,
    de: "kann seinen Beschleunigungssensor nicht lesen. Prüfe dessen Drähte, und starte den Selbsttest.",
    en: "cannot read its accelerometer. Check the sensor's wires, and run the self-test.",
  },
  {
    has: (cup) => cup.batteryLow,
    finding: warning,
    de: "hat einen schwachen Akku. Lade ihn.",
    en: "has a low battery. Charge it.",
  },
  {
    has: (cup) => !cup.batteryLow && !lastsEvening(chargeOf(cup)),
    finding: warning,
    de: "hält keinen Abend mehr durch. Lade ihn.",
    en: "will not last an evening. Charge it.",
  },
  {
    has: (cup) => signalBars(cup.rssi) === 1,
    finding: warning,
    de: "hat schwachen Empfang. Stell den Router näher an den Tisch.",
    en: "has a weak signal. Move the access point nearer to the table.",
  },
  {
    has: (cup) => cup.update === "failed" && cup.protocol === "ok",
    finding: warning,
    de: "hat die Firmware des Hubs nicht angenommen. Spiel sie mit knobel flash auf.",
    en: "did not take the hub's firmware. Put it on with knobel flash.",
  },
  {
    has: (cup) => cup.update === "outdated",
    finding: warning,
    de: "hat eine andere Firmware als der Hub. Lade ihn, und lass ihn zwischen den Spielen an.",
    en: "has other firmware than the hub's. Charge it and leave it on between games.",
  },
  {
    has: (cup) => cup.update === "updating",
    finding: warning,
    de: "wird gerade erneuert. Lass ihn an.",
    en: "is being updated. Leave it on.",
  },
];

function checkCup(cup: CupStatus): Found {
  const name = `${cup.name} (${cup.colour}, ${cup.id})`;
  const about = ({ de, en }: Texts) => ({ de: `${name} ${de}`, en: `${name} ${en}` });
  if (!cup.online) return warning("cup", about(AWAY));
  const ailments = AILMENTS.filter(({ has }) => has(cup));
  if (ailments.length > 0) return ailments.map((ailment) => ailment.finding("cup", about(ailment)));
  const readings = readingsOf(cup).join(", ");
  return ok("cup", about({ de: `ist bereit: ${readings}.`, en: `is ready: ${readings}.` }));
}

/** Virtual cups are the hub's own, and are left out. */
export function checkCups({ cups, running }: CupsOverview): Found {
  const real = cups.filter((cup) => !cup.virtual);
  if (real.length === 0)
    return ok("cups", {
      de: "Kein Becher ist gekoppelt. knobel flash koppelt einen; Handys und virtuelle Becher brauchen nichts.",
      en: "No cup is paired. knobel flash pairs one; phones and virtual cups need nothing.",
    });
  if (running) return real.flatMap(checkCup);
  return warning("cups", {
    de: `Nur ein laufender Hub kann die Becher prüfen (${real.length} gekoppelt). Starte ihn, und frag noch einmal.`,
    en: `Only a running hub can check the cups (${real.length} paired). Start it, and ask again.`,
  });
}
