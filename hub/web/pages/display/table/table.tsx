import "./table.css";
import "./tablet.css";
import { useRef } from "preact/hooks";
import type { Seat } from "../../../../../shared/rules/position.ts";
import { isLastDarkCup } from "../../../../../shared/rules/progress.ts";
import type { HubView } from "../../../../api/hub.ts";
import type { TableView } from "../../../../api/table.ts";
import { CupDock } from "../../../cup/dock.tsx";
import { TopBar } from "../../../kit/controls/menu.tsx";
import { isHost } from "../../../kit/hub/host.tsx";
import { cupFor } from "../../../kit/pieces/device.tsx";
import { decided } from "../../../kit/pieces/lying-dice.ts";
import { personOf } from "../../../kit/pieces/people.ts";
import { type Scene, useScene } from "../../../scene/scene.ts";
import { Ending } from "../ending/ending.tsx";
import { Banner, Heading } from "./heading.tsx";
import { Corner, JoinCode, Middle } from "./middle.tsx";
import { useFlights } from "./piles.tsx";
import { SeatPlace } from "./seat.tsx";
import { words } from "./words.ts";

/** Up to this many seats in a row have room for the tray beside the name. */
const WIDE_SEATS = 2;
/** With more in a row, a tablet puts the seats in a block. */
const CROWDED = 4;

function hasVirtualCup({ table, cups }: Scene): boolean {
  const seated = new Set(table.position.seats.map(({ name }) => name));
  return table.people.some(({ name, device }) => seated.has(name) && cupFor(device, cups)?.virtual);
}

export function Table({ hub, table }: { hub: HubView; table: TableView }) {
  const scene = useScene(table, hub);
  const { seats, stock } = table.position;
  // The position has a lost half's chips back in the stock at once; the table wants to see the loser behind them.
  const lastRound = scene.lingering && decided(table, "half") ? decided(table, "round") : undefined;
  const lastChips = lastRound && new Map(lastRound.chips);
  const stage = useRef<HTMLElement>(null);
  useFlights(stage);

  const leather = table.leather === "now";
  const perRow = Math.max(1, Math.ceil(seats.length / 2));
  const across = seats.length <= 4 ? 2 : seats.length <= 6 ? 3 : seats.length <= 12 ? 4 : 6;
  const docked = isHost.value && !leather && hasVirtualCup(scene);
  const looks = [
    perRow <= WIDE_SEATS && "wide",
    table.wig?.on && "bannered",
    docked && "docked",
    perRow > CROWDED && "crowded",
    leather && "on-leather",
    isLastDarkCup(table.position) && "last-cup",
  ];
  const corner = <Corner scene={scene} hub={hub} />;
  const place = (seat: Seat) => {
    const person = personOf(table, seat.name);
    const chips = lastChips?.get(seat.name) ?? seat.chips;
    return person && <SeatPlace key={seat.name} scene={scene} seat={seat} person={person} chips={chips} />;
  };
  return (
    <main
      class={`stage ${looks.filter(Boolean).join(" ")}`}
      style={{ "--per-row": perRow, "--across": across, "--down": Math.ceil(seats.length / across) }}
      ref={stage}
    >
      <Heading scene={scene} hub={hub} />
      <Banner scene={scene} />
      <Middle scene={scene} stock={lastChips ? 0 : stock}>
        {!docked && corner}
      </Middle>
      {docked && (
        <div class="dock">
          <CupDock place={table.place} />
          {corner}
        </div>
      )}
      <div class="ring">
        <div class="seats far">{seats.slice(0, perRow).map(place)}</div>
        <div class="seats near">{seats.slice(perRow).map(place)}</div>
      </div>
      <Ending scene={scene}>{!docked && <JoinCode hub={hub} />}</Ending>
    </main>
  );
}

export function EmptyTable({ place }: { place: number }) {
  return (
    <main class="page">
      <TopBar title={words.value.place(place)} />
      <p class="card">{words.value.noTable}</p>
    </main>
  );
}
