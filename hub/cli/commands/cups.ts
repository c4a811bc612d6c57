import type { Command } from "commander";
import type { Texts } from "../../../shared/words/language.ts";
import { Refused } from "../../../shared/words/refused.ts";
import { CUP_COLOURS, type CupLabel, type CupStatus, readingsOf } from "../../api/cups.ts";
import { chargeOf } from "../../domain/charge.ts";
import { columns } from "../columns.ts";
import { hubOn } from "../data-folder.ts";
import { print, say, tell } from "../language.ts";
import { DATA_OPTION, JSON_OPTION, takes } from "../options.ts";
import { changeCups, listCups } from "../paired-cups.ts";

const plain = (text: string) => text.normalize().replace(/\s+/g, " ").trim().toLowerCase();

/** An id counts before a name, and a name before a colour. */
async function findCup(dataDir: string, typed: string): Promise<CupStatus> {
  const { cups } = await listCups(dataDir);
  for (const key of ["id", "name", "colour"] as const) {
    const [cup, ...others] = cups.filter((cup) => plain(cup[key]) === plain(typed));
    if (cup && others.length === 0) return cup;
    if (cup)
      throw new Refused({
        de: "Das passt auf mehrere Becher. Nenn einen bei seiner Kennung, die knobel cups zeigt.",
        en: `Several cups have that ${key}. Name one by its id, which knobel cups lists.`,
      });
  }
  throw new Refused({
    de: `Kein Becher hat ${JSON.stringify(typed)} als Kennung, Namen oder Farbe. knobel cups listet sie auf.`,
    en: `No cup has the id, name or colour ${JSON.stringify(typed)}. knobel cups lists them.`,
  });
}

function rowOf(cup: CupStatus, hubRuns: boolean): string[] {
  const presence = hubRuns ? (cup.online ? "online" : say({ de: "weg", en: "away" })) : "";
  const charge = chargeOf(cup);
  const notes = [
    cup.online && charge && `${charge.percent} %`,
    cup.owner && say({ de: `gehört ${cup.owner}`, en: `owned by ${cup.owner}` }),
    cup.restarts > 0 && say({ de: `Neustarts: ${cup.restarts}`, en: `restarts: ${cup.restarts}` }),
    cup.virtual && say({ de: "virtuell", en: "virtual" }),
    cup.batteryLow && say({ de: "Akku schwach", en: "battery low" }),
    cup.fault && say({ de: `Fehler: ${cup.fault}`, en: `${cup.fault} fault` }),
    cup.protocol === "older" &&
      say({ de: "älteres Protokoll: braucht knobel flash", en: "older protocol: needs knobel flash" }),
    cup.protocol === "newer" && say({ de: "neueres Protokoll", en: "newer protocol" }),
    cup.update !== "current" &&
      say({
        de: `Firmware ${{ failed: "nicht angenommen", outdated: "veraltet", updating: "wird erneuert" }[cup.update]}`,
        en: `firmware ${cup.update === "failed" ? "update failed" : cup.update}`,
      }),
  ];
  return [cup.id, cup.name, cup.colour, presence, [...readingsOf(cup), ...notes].filter(Boolean).join(", ")];
}

async function list(dataDir: string, json: boolean): Promise<void> {
  const { cups, running } = await listCups(dataDir);
  if (json) return console.log(JSON.stringify({ hubRunning: running !== null, cups }));
  if (cups.length === 0)
    return tell({
      de: "Noch ist kein Becher gekoppelt. knobel flash koppelt einen.",
      en: "No cup is paired yet. knobel flash pairs one.",
    });
  console.log(columns(cups.map((cup) => rowOf(cup, running !== null))));
  if (!running)
    tell({
      de: "Der Hub läuft nicht, also ist über Anwesenheit, Empfang und Akku nichts bekannt.",
      en: "The hub is not running, so nothing is known of their presence, signal and battery.",
    });
}

/** A subcommand for one cup. `act` does it and says what was done. */
interface Deed extends Texts {
  act(data: string, cup: CupStatus, value: string): Promise<Texts>;
}

const relabel = (data: string, id: string, label: CupLabel) =>
  changeCups(data, "POST /api/cups/relabel", { id, ...label }, (registry) => void registry.relabel(id, label));

const DEEDS: Record<string, Deed> = {
  "rename <cup> <name>": {
    de: "Einen Becher umbenennen",
    en: "Give a cup another name",
    async act(data, { id, name: old }, name) {
      await relabel(data, id, { name });
      return { de: `${old} heißt jetzt ${name.trim()}.`, en: `${old} is now ${name.trim()}.` };
    },
  },
  "recolour <cup> <colour>": {
    de: `Ihm eine dieser Farben geben: ${CUP_COLOURS.join(", ")}`,
    en: `Give it one of: ${CUP_COLOURS.join(", ")}`,
    async act(data, { id, name }, colour) {
      await relabel(data, id, { colour });
      return { de: `${name} ist jetzt ${plain(colour)}.`, en: `${name} is now ${plain(colour)}.` };
    },
  },
  "blink <cup>": {
    de: "Einen Becher blinken lassen",
    en: "Make a cup show itself",
    async act(data, { id, name }) {
      const ask = await hubOn(data);
      if (!ask)
        throw new Refused({
          de: "Nur ein laufender Hub kann einen Becher blinken lassen. Starte ihn mit: knobel hub",
          en: "Only a running hub can make a cup blink. Start it with: knobel hub",
        });
      await ask("POST /api/cups/blink", { id });
      return { de: `${name} blinkt.`, en: `${name} blinks.` };
    },
  },
  "revoke <cup>": {
    de: "Den Schlüssel eines verlorenen Bechers vergessen",
    en: "Forget a lost cup's key",
    async act(data, { id, name }) {
      await changeCups(data, "POST /api/cups/revoke", { id }, (registry) => registry.revoke(id));
      return {
        de: `${name} ist gesperrt. knobel flash koppelt ihn wieder.`,
        en: `${name} is revoked. knobel flash pairs it again.`,
      };
    },
  },
};

export function define(command: Command): void {
  takes(command, DATA_OPTION, {
    de: "Ein <cup> ist seine Kennung, sein Name oder seine Farbe.",
    en: "A <cup> is its id, its name or its colour.",
  }).configureHelp({ ...command.configureHelp(), showGlobalOptions: true });
  const data = () => command.opts<{ data: string }>().data;
  const listing = {
    de: "Kennung, Name, Farbe und Zustand jedes Bechers zeigen",
    en: "Show each cup's id, name, colour and state",
  };
  takes(command.command("list", { isDefault: true }), JSON_OPTION)
    .description(say(listing))
    .action(({ json = false }) => list(data(), json));
  for (const [usage, deed] of Object.entries(DEEDS))
    command
      .command(usage)
      .description(say(deed))
      .action(async (cup: string, value: string) => print(await deed.act(data(), await findCup(data(), cup), value)));
}
