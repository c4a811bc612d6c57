import "./seat.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { OwnFine } from "../../api/catalogue.ts";
import type { Input } from "../../api/contract.ts";
import type { Fine, TableView } from "../../api/table.ts";
import { Button } from "../kit/controls/button.tsx";
import { DialogButton, useClose } from "../kit/controls/dialog.tsx";
import { notify } from "../kit/controls/notices.tsx";
import { useLive } from "../kit/hub/live.ts";
import { post } from "../kit/hub/request.ts";
import { language } from "../kit/language.ts";
import { peopleAt, voiceOf } from "../scene/table.ts";
import type { AtTable } from "./controls.ts";
import { words } from "./words.ts";

type Reportable = Pick<Input<"POST /api/tables/:place/fine">, "offence" | "own"> & { readonly name: string };

function fineText(table: TableView, { player, offence, own, ruling }: Fine): string {
  const t = words.value;
  return `${voiceOf(table).call(player)}: ${offence === "own" ? own?.name : t.offences[offence]}. ${t.rulings[ruling]}.`;
}

function sourceText(table: TableView, { at, reporter, offence }: Fine): string {
  const t = words.value;
  const time = at && new Date(at).toLocaleTimeString(language.value, { hour: "2-digit", minute: "2-digit" });
  const who = reporter
    ? t.reportedBy(voiceOf(table).call(reporter))
    : offence === "lustwurf"
      ? t.seenByHub
      : t.reportedByHost;
  return time ? `${time} · ${who}` : who;
}

/** The table's fines, the newest first. `action` gives a button for each. */
export function FineList({ table, action }: { table: TableView; action?(fine: Fine): ComponentChildren }) {
  if (table.fines.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, also by keyboard
    <ul class="fines" tabIndex={0}>
      {[...table.fines].reverse().map((fine) => (
        <li key={fine.id} class="row">
          <span class="grow">
            {fineText(table, fine)}
            <small class="muted">{sourceText(table, fine)}</small>
          </span>
          {action?.(fine)}
        </li>
      ))}
    </ul>
  );
}

/** Tells of each fine as it is reported, so that a second witness need not. */
export function useFineNews(table: TableView): void {
  const newest = table.fines.at(-1);
  const known = useRef(table.entry);
  useEffect(() => {
    if (newest && newest.id > known.current) notify(fineText(table, newest), "good");
    known.current = table.entry;
  });
}

/** What is going on now comes first: the ceremony while the wig is on, and after it the titles. The club's own follow. */
function offencesAt({ wig, position }: TableView, catalogue: readonly OwnFine[]): Reportable[] {
  const ceremony = wig ? [wig.ceremony === "silence" ? ("talking" as const) : ("notSinging" as const)] : [];
  const titles = position.rules.titles ? ["title" as const] : [];
  const usual = wig?.on ? [...ceremony, ...titles] : [...titles, ...ceremony];
  const own = catalogue.filter(({ trigger }) => trigger === "reported" && position.format.kind === "games");
  return [
    ...usual.map((offence) => ({ offence, name: words.value.offences[offence] })),
    ...own.map(({ id, name }) => ({ offence: "own" as const, own: id, name })),
  ];
}

const keyOf = ({ offence, own }: Reportable) => own ?? offence;

/** It stays open until the hub has answered, and trying again fines once. */
function Report({ table, credentials, offences }: AtTable & { offences: readonly Reportable[] }) {
  const close = useClose();
  const t = words.value;
  const seen = useRef(table.entry).current;
  const picked = useSignal<string | number>();
  const chosen = offences.find((one) => keyOf(one) === picked.value) ?? offences[0];
  if (!chosen) return null;
  const { offence, own } = chosen;

  const report = async (player: string) => {
    const fine = await post("/api/tables/:place/fine", { place: table.place, player, offence, own, seen }, credentials);
    if (!fine) return;
    close();
    notify(fineText(table, fine), "good");
  };
  return (
    <>
      <div class="pairs">
        {offences.map((one) => (
          <Button
            key={keyOf(one)}
            label={one.name}
            aria-pressed={one === chosen}
            onClick={() => (picked.value = keyOf(one))}
          />
        ))}
      </div>
      <h3>{t.who}</h3>
      <div class="pairs">
        {peopleAt(table).map(({ name, label }) => (
          <Button key={name} label={label} class="primary" onClick={() => report(name)} />
        ))}
      </div>
    </>
  );
}

export function ReportButton(props: AtTable) {
  const offences = offencesAt(props.table, useLive("club").view.value?.fines ?? []);
  if (offences.length === 0) return null;
  return (
    <DialogButton label={words.value.report}>
      <Report {...props} offences={offences} />
    </DialogButton>
  );
}
