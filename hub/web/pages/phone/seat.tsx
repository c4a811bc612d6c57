import type { ComponentChildren } from "preact";
import { standingKeep } from "../../../../shared/rules/keep.ts";
import { type Keep, lastThrow, turnOf } from "../../../../shared/rules/position.ts";
import type { HubView } from "../../../api/hub.ts";
import { traitsOf } from "../../../api/person.ts";
import type { PersonView, TableView } from "../../../api/table.ts";
import { HostDrawer } from "../../host/drawer.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { useLive } from "../../kit/hub/live.ts";
import { credentials } from "../../kit/hub/phone-token.ts";
import { personOf } from "../../kit/pieces/people.ts";
import { type Tip, useTip } from "../../odds/tip.ts";
import { useScene } from "../../scene/scene.ts";
import { CeremonyBanner } from "../../seat/ceremonies.tsx";
import { useControls } from "../../seat/controls.ts";
import { useFineNews } from "../../seat/fines.tsx";
import { usualKeep } from "../../seat/usual-keep.ts";
import { Seats, Stakes, Takings } from "./board.tsx";
import { Call } from "./call.tsx";
import { Chores, isNew } from "./chores.tsx";
import { Ending } from "./ending.tsx";
import { Hand } from "./hand.tsx";
import { Jingles } from "./jingles.tsx";
import { News } from "./news.tsx";

interface Props {
  hub: HubView;
  table: TableView;
  person: PersonView;
  children?: ComponentChildren;
}

/** The dice that a phone sets aside by itself, until its player has touched one. */
function proposedKeep({ position }: TableView, person: PersonView, tip: Tip | undefined): Keep | undefined {
  const turn = turnOf(position, person.name);
  const last = turn?.step === "open" ? lastThrow(turn) : undefined;
  if (!last || !traitsOf(person).onPhone || person.keep !== standingKeep(last)) return undefined;
  return tip ? (tip.keep ?? undefined) : usualKeep(last, person.moves.keeps);
}

function Seated({ hub, table, person, children }: Props) {
  const scene = useScene(table, hub);
  const tip = useTip(table.position, person.name, isNew.value !== null);
  const controls = useControls(table, person, credentials, proposedKeep(table, person, tip));
  useFineNews(table);
  return (
    <div class={`handheld ${isNew.value ? "coached" : ""}`}>
      <TopBar title={person.label}>
        <Takings scene={scene} player={person.name} />
        <HostDrawer hub={hub} table={table} />
      </TopBar>
      <CeremonyBanner table={table} />
      {children}
      <div class={`hand-table ${scene.ending?.act === "tally" ? "tallied" : ""}`}>
        <News scene={scene} player={person.name} />
        <Stakes scene={scene} />
        <Seats scene={scene} player={person.name} />
        <Ending scene={scene} player={person.name} />
      </div>
      <Call scene={scene} controls={controls} tip={tip} />
      <Hand hub={hub} scene={scene} controls={controls} tip={tip} />
      <Chores table={table} person={person} />
      <Jingles place={table.place} />
    </div>
  );
}

interface SeatProps {
  hub: HubView;
  name: string;
  place: number;
  /** They stand at the top. */
  children?: ComponentChildren;
}

/** The whole game on one screen that does not scroll. */
export function Seat({ hub, name, place, children }: SeatProps) {
  const table = useLive("table", { place }).view.value;
  const person = table && personOf(table, name);
  return person ? (
    <Seated key={table.id} hub={hub} table={table} person={person}>
      {children}
    </Seated>
  ) : null;
}
