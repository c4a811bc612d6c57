import type { Command } from "commander";
import { Refused } from "../../../shared/words/refused.ts";
import { CUP_COLOURS, type CupStatus, readingsOf } from "../../api/cups.ts";
import { chargeOf } from "../../domain/charge.ts";
import { columns } from "../columns.ts";
import { say } from "../language.ts";
import { dataOption } from "../options.ts";
import { blinkCup, listCups, relabelCup, revokeCup } from "../paired-cups.ts";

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
    return console.error(
      say({
        de: "Noch ist kein Becher gekoppelt. knobel flash koppelt einen.",
        en: "No cup is paired yet. knobel flash pairs one.",
      }),
    );
  console.log(columns(cups.map((cup) => rowOf(cup, running !== null))));
  if (!running)
    console.error(
      say({
        de: "Der Hub läuft nicht, also ist über Anwesenheit, Empfang und Akku nichts bekannt.",
        en: "The hub is not running, so nothing is known of their presence, signal and battery.",
      }),
    );
}

export function define(command: Command): void {
  command.addOption(dataOption()).configureHelp({ ...command.configureHelp(), showGlobalOptions: true });
  const data = () => command.opts<{ data: string }>().data;

  /** A subcommand for one cup. `act` does it and says what was done. */
  function onCup(usage: string, summary: string, act: (cup: CupStatus, value: string) => Promise<string>): void {
    const subcommand = command.command(usage).description(summary);
    subcommand.action(async (cup: string, value: string) => console.log(await act(await findCup(data(), cup), value)));
  }

  command
    .command("list", { isDefault: true })
    .description(
      say({
        de: "Kennung, Name, Farbe und Zustand jedes Bechers zeigen",
        en: "Show each cup's id, name, colour and state",
      }),
    )
    .option("--json", say({ de: "JSON ausgeben", en: "print JSON" }))
    .action(({ json = false }) => list(data(), json));
  onCup(
    "rename <cup> <name>",
    say({ de: "Einen Becher umbenennen", en: "Give a cup another name" }),
    async ({ id, name: old }, name) => {
      await relabelCup(data(), id, { name });
      return say({ de: `${old} heißt jetzt ${name.trim()}.`, en: `${old} is now ${name.trim()}.` });
    },
  );
  onCup(
    "recolour <cup> <colour>",
    say({
      de: `Ihm eine dieser Farben geben: ${CUP_COLOURS.join(", ")}`,
      en: `Give it one of: ${CUP_COLOURS.join(", ")}`,
    }),
    async ({ id, name }, colour) => {
      await relabelCup(data(), id, { colour });
      return say({ de: `${name} ist jetzt ${plain(colour)}.`, en: `${name} is now ${plain(colour)}.` });
    },
  );
  onCup(
    "blink <cup>",
    say({ de: "Einen Becher blinken lassen", en: "Make a cup show itself" }),
    async ({ id, name }) => {
      await blinkCup(data(), id);
      return say({ de: `${name} blinkt.`, en: `${name} blinks.` });
    },
  );
  onCup(
    "revoke <cup>",
    say({ de: "Den Schlüssel eines verlorenen Bechers vergessen", en: "Forget a lost cup's key" }),
    async ({ id, name }) => {
      await revokeCup(data(), id);
      return say({
        de: `${name} ist gesperrt. knobel flash koppelt ihn wieder.`,
        en: `${name} is revoked. knobel flash pairs it again.`,
      });
    },
  );
  command.addHelpText(
    "after",
    say({
      de: "\nEin <cup> ist seine Kennung, sein Name oder seine Farbe.",
      en: "\nA <cup> is its id, its name or its colour.",
    }),
  );
}
