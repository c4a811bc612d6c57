import type { ComponentChildren } from "preact";
import type { Input } from "../../../api/contract.ts";
import type { HubView } from "../../../api/hub.ts";
import type { Person } from "../../../api/person.ts";
import { traitsOf } from "../../../api/person.ts";
import type { PersonView, TableView } from "../../../api/table.ts";
import { TopBar } from "../../kit/controls/menu.tsx";
import { useLive } from "../../kit/hub/live.ts";
import { credentials } from "../../kit/hub/phone-token.ts";
import { post } from "../../kit/hub/request.ts";
import { cupFor, deviceName } from "../../kit/pieces/device.tsx";
import { personOf } from "../../kit/pieces/people.ts";
import { Suggestion } from "../../odds/suggestion.tsx";
import { CeremonyBanner, WigButtons } from "../../seat/ceremonies.tsx";
import { TakeBackButton } from "../../seat/choice.tsx";
import { useControls } from "../../seat/controls.ts";
import { FineList, ReportButton, useFineNews } from "../../seat/fines.tsx";
import { LeaveButton } from "../../seat/leave.tsx";
import { Overview } from "../../seat/overview.tsx";
import { PhoneCup, taskText } from "./cup.tsx";
import { claim, NotMe } from "./name.tsx";
import { words } from "./words.ts";

interface Props {
  hub: HubView;
  table: TableView;
  person: PersonView;
}

function setSeat({ table, person }: Props, change: Omit<Input<"POST /api/tables/:place/seat">, "place" | "player">) {
  return post("/api/tables/:place/seat", { place: table.place, player: person.name, ...change }, credentials);
}

function Away(props: Props) {
  const t = words.value;
  const { standIn } = props.person;
  return (
    <section class="card stack">
      <button type="button" class="primary big" onClick={() => setSeat(props, { away: false, standIn: false })}>
        {t.comeBack}
      </button>
      {traitsOf(props.person).onPhone && (
        <label class="check">
          <input type="checkbox" checked={standIn} onChange={() => setSeat(props, { standIn: !standIn })} />
          {t.letBot}
        </label>
      )}
    </section>
  );
}

/** Once the evening has begun, a phone can take the place of a virtual cup only. */
export function TakeOver({ hub, person }: { hub: HubView; person: Person }) {
  const { name, device } = person;
  if (traitsOf(person).onPhone || (hub.evening && !cupFor(device, hub.cups)?.virtual)) return null;
  return (
    <button type="button" onClick={() => claim(name)}>
      {words.value.takeOver}
    </button>
  );
}

function Extras(props: Props) {
  const t = words.value;
  const { table, person } = props;
  const { position } = table;
  return (
    <div class="pairs">
      {position.widow === person.name && <WigButtons table={table} credentials={credentials} />}
      <ReportButton table={table} credentials={credentials} />
      {!person.away && (
        <button type="button" class="quiet" onClick={() => setSeat(props, { away: true })}>
          {t.goAway}
        </button>
      )}
      <a class="button quiet" href={position.format.kind === "games" ? "/tab" : "/tournament"}>
        {position.format.kind === "games" ? t.tab : t.standings}
      </a>
      {position.format.kind === "games" && traitsOf(person).onPhone && (
        <LeaveButton table={table} person={person} label={t.leave} credentials={credentials} />
      )}
      <NotMe name={person.name} label={person.label} />
    </div>
  );
}

function Seated(props: Props & { children?: ComponentChildren }) {
  const t = words.value;
  const { hub, table, person } = props;
  const controls = useControls(table, person, credentials);
  useFineNews(table);
  const throws = traitsOf(person).onPhone && !person.away && table.leather !== "now";
  return (
    <>
      <div class={`first-screen ${throws ? "throws" : ""}`}>
        <TopBar title={person.label} />
        <CeremonyBanner table={table} />
        {props.children}
        <p class="task" role="status">
          {throws || !person.permit ? taskText(controls) : t.yourDevice(deviceName(person.device, hub.cups))}
        </p>
        {person.away && <Away {...props} />}
        <TakeOver hub={hub} person={person} />
        <TakeBackButton controls={controls} />
        {throws && <PhoneCup controls={controls} />}
      </div>
      <Suggestion table={table} player={person.name} />
      <Overview table={table} />
      <Extras {...props} />
      {table.fines.length > 0 && (
        <section class="card stack">
          <h2>{t.fines}</h2>
          <FineList table={table} />
        </section>
      )}
    </>
  );
}

/** `children` stand at the top. */
export function Seat({
  hub,
  name,
  place,
  children,
}: {
  hub: HubView;
  name: string;
  place: number;
  children?: ComponentChildren;
}) {
  const table = useLive("table", { place }).view.value;
  const person = table && personOf(table, name);
  return person ? (
    <Seated key={table.id} hub={hub} table={table} person={person}>
      {children}
    </Seated>
  ) : null;
}
