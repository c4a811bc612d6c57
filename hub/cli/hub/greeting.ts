import type { Hub } from "../../hub.ts";
import { columns } from "../columns.ts";
import { say } from "../language.ts";

/** What the terminal says once the hub is up. `opened`: a browser has been asked to show the host's page. */
export async function greeting(hub: Hub, opened: boolean): Promise<string> {
  const { default: qrcode } = await import("qrcode");
  const address = hub.address();
  const hostLink = `${address}/#host=${hub.secret}`;
  const id = hub.evenings.current?.header.id;
  const { short } = hub.network.view();
  const { mqttPort } = hub.link;
  const lines = [
    await qrcode.toString(hostLink, { type: "terminal", small: true }),
    say({
      de: "Knobelbecher läuft. Öffne diese Adresse oder scanne den Code, um Spielleiter zu sein:",
      en: "Knobelbecher is running. Open this address, or scan the code, to host the table:",
    }),
    `\n  ${hostLink}\n`,
    columns([
      [say({ de: "Weitere Anzeigen:", en: "Further displays:" }), `${address}/`],
      ...(short && !address.endsWith(short) ? [[say({ de: "Am Fernseher:", en: "On a television:" }), short]] : []),
      [say({ de: "Handys der Spieler:", en: "Players' phones:" }), `${address}/phone`],
      [say({ de: "Kennwort des Spielleiters:", en: "Host's secret:" }), hub.secret],
    ]),
    say({
      de: `Becher melden sich am MQTT-Port ${mqttPort}. Die Daten liegen in ${hub.data}.`,
      en: `Cups connect to MQTT port ${mqttPort}. Data is kept in ${hub.data}.`,
    }),
    id &&
      say({
        de: `Abend ${id} geht weiter, wo er stand, nach seinen eigenen Regeln.`,
        en: `Evening ${id} goes on where it stopped, by its own rules.`,
      }),
    opened &&
      say({ de: "Lass dieses Fenster offen, solange gespielt wird.", en: "Leave this window open while you play." }),
    say({ de: "Strg+C beendet Knobelbecher.", en: "Press Ctrl+C to stop." }),
  ];
  return lines.filter(Boolean).join("\n");
}
