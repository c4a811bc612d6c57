import { basename } from "node:path";
import { findPlayers, PLAYER_NAMES, playsJingle } from "../../features/sound/start.ts";
import { SETTINGS_FILE } from "../../files/settings.ts";
import { readStored } from "../../files/stored.ts";
import { type Finding, ok, warning } from "./finding.ts";

/** The hub machine's own speaker. A display plays its sounds by itself. */
export async function checkSound(data: string, play: boolean, players = findPlayers()): Promise<Finding> {
  const wanted = readStored(data, SETTINGS_FILE)?.speaker;
  const [best] = players;
  if (!best && !wanted && !play)
    return ok("sound", {
      de: "Die Anzeige spielt die Töne. Dieser Rechner hat kein eigenes Abspielprogramm.",
      en: "The display plays the sounds. This machine has no player of its own.",
    });
  if (!best)
    return warning("sound", {
      de: `Dieser Rechner kann keinen Ton spielen. Installiere eines davon: ${PLAYER_NAMES.join(", ")}.`,
      en: `This machine cannot play sound. Install one of: ${PLAYER_NAMES.join(", ")}.`,
    });
  if (!play) {
    return ok("sound", {
      de: `Der Lautsprecher des Hubs ist ${wanted ? "an" : "aus"}, und ${basename(best.program)} steht für ihn bereit. --play probiert ihn aus.`,
      en: `The hub's own speaker is ${wanted ? "on" : "off"}, and ${basename(best.program)} is there for it. --play tries it.`,
    });
  }
  return (await playsJingle(players))
    ? ok("sound", {
        de: "Der Honecker-Jingle wurde gespielt. War nichts zu hören, prüfe Lautstärke und Ausgabegerät.",
        en: "The Honecker jingle was played. If you heard nothing, check the volume and the output device.",
      })
    : warning("sound", {
        de: "Kein Programm konnte spielen. Prüfe, ob dieser Benutzer ein Audiogerät hat (aplay -l; die Gruppe audio).",
        en: "No player could play. Check that this user has a sound device (aplay -l; the group audio).",
      });
}
