import { Refused } from "../../../shared/words/refused.ts";
import { wordsIn } from "../kit/language.ts";

export const NO_PORT = new Refused({
  de: "Es wurde kein Anschluss geöffnet. Nimm ein Kabel, das Daten überträgt, und schließe andere Programme, die den Becher benutzen. Windows und ältere Macs brauchen den Treiber CH340.",
  en: "No port was opened. Use a cable that carries data, and close any other program that uses the cup. Windows and older Macs need the CH340 driver.",
});

/** Only Chrome and Edge have Web Serial, and only on localhost or https. */
export const hasWebSerial = "serial" in navigator;

const here = `http://localhost:${location.port || 80}${location.pathname}`;
export const noSerial = wordsIn({
  de: `Dieser Browser kommt hier an kein USB-Kabel. Öffne ${here} mit Chrome oder Edge auf dem Rechner, auf dem Knobelbecher läuft.`,
  en: `This browser cannot reach a USB cable here. Open ${here} in Chrome or Edge on the computer that runs Knobelbecher.`,
});

/**
 * DTR alone holds IO0 low, so that the board's next start is into its loader, and RTS alone resets it. A port opens with
 * either or both, so RTS goes first. Some ports have no such lines.
 */
export async function releaseLines(port: SerialPort): Promise<void> {
  await port.setSignals({ requestToSend: false }).catch(() => {});
  await port.setSignals({ dataTerminalReady: false }).catch(() => {});
}
