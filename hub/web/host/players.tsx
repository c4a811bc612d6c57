import { useSignal } from "@preact/signals";
import { awaited } from "../../../shared/rules/progress.ts";
import type { HubView } from "../../api/hub.ts";
import type { TableView } from "../../api/table.ts";
import { Dialog } from "../kit/controls/dialog.tsx";
import { useOpened } from "../kit/controls/use-opened.ts";
import { post } from "../kit/hub/request.ts";
import { CupHealth } from "../kit/pieces/cup.tsx";
import { cupFor, DeviceIcon } from "../kit/pieces/device.tsx";
import { peopleAt } from "../kit/pieces/people.ts";
import { RosterPicker } from "../roster/picker.tsx";
import { words as seatWords } from "../seat/words.ts";
import { PlayerPanel } from "./player.tsx";
import { words } from "./words.ts";

function Latecomer({ table, here }: { table: TableView; here: readonly string[] }) {
  const t = words.value;
  const typed = useSignal("");
  const seat = (name: string) => post("/api/tables/:place/join", { place: table.place, name });
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (await seat(typed.value)) typed.value = "";
  }
  return (
    <>
      <form class="row latecomer" onSubmit={submit}>
        <label class="field grow">
          {t.latecomer}
          <input
            required
            autocomplete="off"
            value={typed.value}
            onInput={(event) => (typed.value = event.currentTarget.value)}
          />
        </label>
        <button type="submit">{t.add}</button>
      </form>
      <RosterPicker taken={here} titles={table.position.rules.titles} onPick={seat} />
    </>
  );
}

export function Players({ table, hub }: { table: TableView; hub: HubView }) {
  const { cups } = hub;
  const t = words.value;
  const { position } = table;
  const here = peopleAt(table);
  const due =
    position.round && table.leather !== "now"
      ? awaited(position, position.round).turns.map(({ player }) => player)
      : [];
  const [shown, open] = useOpened(here, ({ name }) => name);
  return (
    <section class="card stack">
      <h2>{t.players}</h2>
      <div class="row players">
        {here.map(({ name, label, device, away }) => {
          const cup = cupFor(device, cups);
          const note = [due.includes(name) && t.waitedFor, away && seatWords.value.away].filter(Boolean).join(" · ");
          return (
            <button
              key={name}
              type="button"
              class={`player ${due.includes(name) ? "primary" : ""}`}
              onClick={() => open(name)}
            >
              <DeviceIcon device={device} cups={cups} />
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
      {position.format.kind === "games" && <Latecomer table={table} here={here.map(({ name }) => name)} />}
      {shown && (
        <Dialog title={shown.label} onClose={() => open(undefined)}>
          <PlayerPanel table={table} person={shown} hub={hub} />
        </Dialog>
      )}
    </section>
  );
}
