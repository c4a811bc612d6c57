import type { CupsOverview } from "../../api/cups.ts";
import { type CupStatus, readingsOf, signalBars } from "../../api/cups.ts";
import { chargeOf, lastsEvening } from "../../domain/charge.ts";
import { say } from "../language.ts";
import { type Finding, ok, problem, warning } from "./finding.ts";

const AWAY = say({
  de: "ist nicht verbunden. Weck ihn mit einer Haltetaste, und lade ihn. Bleibt er weg, prüfe, ob er und dieser Rechner im selben 2,4-GHz-WLAN sind, dessen Geräte einander sehen, und ob keine Firewall die Ports oben sperrt.",
  en:
    "is not connected. Press a hold button to wake it, and charge it. If it stays away, check that it and this machine are " +
    "on one 2.4 GHz Wi-Fi that lets its devices see each other, and that no firewall closes the ports above.",
});

/** Each thing that can be wrong with a connected cup, the worst first. */
const AILMENTS: [has: (cup: CupStatus) => boolean, finding: typeof ok, text: string][] = [
  [
    (cup) => cup.protocol === "older",
    problem,
    say({
      de: "spricht ein älteres Protokoll. Spiel mit knobel flash die neue Firmware auf; Kopplung und Einstellungen bleiben.",
      en: "speaks an older protocol. Put the new firmware on with knobel flash, which keeps its pairing and settings.",
    }),
  ],
  [
    (cup) => cup.protocol === "newer",
    problem,
    say({
      de: "spricht ein neueres Protokoll. Erneuere den Hub, oder nimm knobel flash.",
      en: "speaks a newer protocol. Update the hub, or run knobel flash.",
    }),
  ],
  [
    (cup) => cup.fault === "sensor",
    problem,
    say({
      de: "kann seinen Beschleunigungssensor nicht lesen. Prüfe dessen Drähte, und starte den Selbsttest.",
      en: "cannot read its accelerometer. Check the sensor's wires, and run the self-test.",
    }),
  ],
  [
    (cup) => cup.batteryLow,
    warning,
    say({ de: "hat einen schwachen Akku. Lade ihn.", en: "has a low battery. Charge it." }),
  ],
  [
    (cup) => !cup.batteryLow && !lastsEvening(chargeOf(cup)),
    warning,
    say({ de: "hält keinen Abend mehr durch. Lade ihn.", en: "will not last an evening. Charge it." }),
  ],
  [
    (cup) => signalBars(cup.rssi) === 1,
    warning,
    say({
      de: "hat schwachen Empfang. Stell den Router näher an den Tisch.",
      en: "has a weak signal. Move the access point nearer to the table.",
    }),
  ],
  [
    (cup) => cup.update === "failed" && cup.protocol === "ok",
    warning,
    say({
      de: "hat die Firmware des Hubs nicht angenommen. Spiel sie mit knobel flash auf.",
      en: "did not take the hub's firmware. Put it on with knobel flash.",
    }),
  ],
  [
    (cup) => cup.update === "outdated",
    warning,
    say({
      de: "hat eine andere Firmware als der Hub. Lade ihn, und lass ihn zwischen den Spielen an.",
      en: "has other firmware than the hub's. Charge it and leave it on between games.",
    }),
  ],
  [
    (cup) => cup.update === "updating",
    warning,
    say({ de: "wird gerade erneuert. Lass ihn an.", en: "is being updated. Leave it on." }),
  ],
];

function checkCup(cup: CupStatus): Finding[] {
  const name = `${cup.name} (${cup.colour}, ${cup.id})`;
  if (!cup.online) return [warning("cup", `${name} ${AWAY}`)];
  const found = AILMENTS.filter(([has]) => has(cup)).map(([, finding, text]) => finding("cup", `${name} ${text}`));
  return found.length > 0
    ? found
    : [
        ok(
          "cup",
          say({
            de: `${name} ist bereit: ${readingsOf(cup).join(", ")}.`,
            en: `${name} is ready: ${readingsOf(cup).join(", ")}.`,
          }),
        ),
      ];
}

/** Virtual cups are the hub's own, and are left out. */
export function checkCups({ cups, running }: CupsOverview): Finding[] {
  const real = cups.filter((cup) => !cup.virtual);
  if (real.length === 0)
    return [
      ok(
        "cups",
        say({
          de: "Kein Becher ist gekoppelt. knobel flash koppelt einen; Handys und virtuelle Becher brauchen nichts.",
          en: "No cup is paired. knobel flash pairs one; phones and virtual cups need nothing.",
        }),
      ),
    ];
  if (running) return real.flatMap(checkCup);
  return [
    warning(
      "cups",
      say({
        de: `Nur ein laufender Hub kann die Becher prüfen (${real.length} gekoppelt). Starte ihn, und frag noch einmal.`,
        en: `Only a running hub can check the cups (${real.length} paired). Start it, and ask again.`,
      }),
    ),
  ];
}
