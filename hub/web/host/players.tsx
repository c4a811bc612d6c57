import type { TableView } from "../../api/table.ts";
import { Dialog } from "../kit/controls/dialog.tsx";
import { useOpened } from "../kit/controls/use-opened.ts";
import { post } from "../kit/hub/request.ts";
import { CupHealth } from "../kit/pieces/cup.tsx";
import { cupFor, DeviceIcon } from "../kit/pieces/device.tsx";
import { RosterPicker } from "../roster/picker.tsx";
import { dueAt, peopleAt } from "../scene/table.ts";
import { words as sceneWords } from "../scene/words.ts";
import { NameForm } from "../seat/name-form.tsx";
import { PlayerPanel } from "./player.tsx";
import { words } from "./words.ts";

export function Players({ table }: { table: TableView }) {
  const t = words.value;
  const { format, rules } = table.position;
  const [here, due] = [peopleAt(table), dueAt(table)];
  const seat = (name: string) => post("/api/tables/:place/join", { place: table.place, name });
  const [shown, open] = useOpened(here, ({ name }) => name);
  return (
    <section class="card stack">
      <h2>{t.players}</h2>
      <div class="row players">
        {here.map(({ name, label, device, away }) => {
          const cup = cupFor(device);
          const note = [due.includes(name) && t.waitedFor, away && sceneWords.value.away].filter(Boolean).join(" · ");
          return (
            <button
              key={name}
              type="button"
              class={`player ${due.includes(name) ? "primary" : ""}`}
              onClick={() => open(name)}
            >
              <DeviceIcon device={device} />
              <span>
                {label}
                <small>
                  {note} {cup && <CupHealth cup={cup} />}
                </small>
              </span>
            </button>
          );
        })}
      </div>
      {format.kind === "games" && (
        <>
          <NameForm label={t.latecomer} action={t.add} onName={seat} />
          <RosterPicker taken={here.map(({ name }) => name)} titles={rules.titles} onPick={seat} />
        </>
      )}
      {shown && (
        <Dialog title={shown.label} onClose={() => open(undefined)}>
          <PlayerPanel table={table} person={shown} />
        </Dialog>
      )}
    </section>
  );
}
