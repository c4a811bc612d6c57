import type { ComponentChildren } from "preact";
import { standingKeep } from "../../../../shared/rules/keep.ts";
import { type Keep, lastThrow, turnOf } from "../../../../shared/rules/position.ts";
import { traitsOf } from "../../../api/person.ts";
import type { PersonView, TableView } from "../../../api/table.ts";
import { HostDrawer } from "../../host/chores.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { useLive } from "../../kit/hub/live.ts";
import { credentials } from "../../kit/hub/phone-token.ts";
import { type Tip, useTip } from "../../odds/tip.ts";
import { useScene } from "../../scene/scene.ts";
import { personOf } from "../../scene/table.ts";
import { CeremonyBanner } from "../../seat/ceremonies.tsx";
import { useControls } from "../../seat/controls.ts";
import { useFineNews } from "../../seat/fines.tsx";
import { usualKeep } from "../../seat/usual-keep.ts";
import { Seats, Stakes, Takings } from "./board.tsx";
import { Call } from "./call.tsx";
import { Chores, isNew } from "./chores.tsx";
import { Hand } from "./hand.tsx";
import { Jingles } from "./jingles.tsx";
import { News, PhoneEnding } from "./news.tsx";

/** The dice that a phone sets aside by itself, until its player has touched one. */
function proposedKeep({ position }: TableView, person: PersonView, tip: Tip | undefined): Keep | undefined {
  const turn = turnOf(position, person.name);
  const last = turn?.step === "open" ? lastThrow(turn) : undefined;
  if (!last || !traitsOf(person).onPhone || person.keep !== standingKeep(last)) return undefined;
  return tip ? (tip.keep ?? undefined) : usualKeep(last, person.moves.keeps);
}

function Seated({ table, person, children }: { table: TableView; person: PersonView; children: ComponentChildren }) {
  const scene = useScene(table, person.name);
  const tip = useTip(table.position, person.name, isNew.value !== null);
  const controls = useControls(table, person, credentials, proposedKeep(table, person, tip));
  useFineNews(table);
  return (
    <div class={`handheld ${isNew.value ? "coached" : ""}`}>
      <TopBar title={person.label}>
        <Takings scene={scene} player={person.name} />
        <HostDrawer table={table} />
      </TopBar>
      <CeremonyBanner table={table} />
      {children}
      <div class={`hand-table ${scene.ending?.act === "tally" ? "tallied" : ""}`}>
        <News scene={scene} />
        <Stakes scene={scene} />
        <Seats scene={scene} />
        <PhoneEnding scene={scene} />
      </div>
      <Call scene={scene} controls={controls} tip={tip} />
      <Hand scene={scene} controls={controls} tip={tip} />
      <Chores table={table} person={person} />
      <Jingles place={table.place} />
    </div>
  );
}

/** The whole game on one screen that does not scroll. `children` stand at its top. */
export function Seat({ name, place, children }: { name: string; place: number; children?: ComponentChildren }) {
  const table = useLive("table", { place }).view.value;
  const person = table && personOf(table, name);
  return person ? (
    <Seated key={table.id} table={table} person={person}>
      {children}
    </Seated>
  ) : null;
}
