import "./table.css";
import "./tablet.css";
import { useRef } from "preact/hooks";
import { isLastDarkCup } from "../../../../../shared/rules/progress.ts";
import type { TableView } from "../../../../api/table.ts";
import { CupDock } from "../../../cup/dock.tsx";
import { classes } from "../../../kit/classes.ts";
import { TopBar } from "../../../kit/controls/menu.tsx";
import { isHost } from "../../../kit/hub/host.tsx";
import { cupFor } from "../../../kit/pieces/device.tsx";
import { decided } from "../../../scene/lying.ts";
import { useScene } from "../../../scene/scene.ts";
import { words as sceneWords } from "../../../scene/words.ts";
import { Chalkboard } from "./board.tsx";
import { JoinCode, Slips } from "./corner.tsx";
import { TableEnding } from "./ending.tsx";
import { Banner, Heading } from "./heading.tsx";
import { Stock, useFlights } from "./piles.tsx";
import { SeatPlace } from "./seat.tsx";
import { words } from "./words.ts";

/** Up to this many seats in a row have room for the tray beside the name. */
const WIDE_SEATS = 2;
/** With more in a row, a tablet puts the seats in a block. */
const CROWDED = 4;

export function Table({ table }: { table: TableView }) {
  const scene = useScene(table);
  const { seats, stock } = table.position;
  // The position has a lost half's chips back in the stock at once; the table wants to see the loser behind them.
  const lastRound = scene.lingering && decided(table, "half") ? decided(table, "round") : undefined;
  const lastChips = lastRound && new Map(lastRound.chips);
  const stage = useRef<HTMLElement>(null);
  useFlights(stage);

  const leather = table.leather === "now";
  const perRow = Math.max(1, Math.ceil(seats.length / 2));
  const across = seats.length <= 4 ? 2 : seats.length <= 6 ? 3 : seats.length <= 12 ? 4 : 6;
  const docked = isHost.value && !leather && scene.places.some(({ person }) => cupFor(person.device)?.virtual);
  const looks = classes({
    wide: perRow <= WIDE_SEATS,
    crowded: perRow > CROWDED,
    bannered: table.wig?.on,
    docked,
    "on-leather": leather,
    "last-cup": isLastDarkCup(table.position),
  });
  const corner = (
    <>
      <Slips scene={scene} />
      <JoinCode />
    </>
  );
  const places = scene.places.map((place) => (
    <SeatPlace key={place.name} scene={scene} place={place} chips={lastChips?.get(place.name) ?? place.chips} />
  ));
  return (
    <main
      class={`row stage ${looks}`}
      style={{ "--per-row": perRow, "--across": across, "--down": Math.ceil(seats.length / across) }}
      ref={stage}
    >
      <Heading scene={scene} />
      <Banner scene={scene} />
      <div class="row middle">
        <Stock scene={scene} count={lastChips ? 0 : stock} />
        <Chalkboard scene={scene} />
        {!docked && corner}
      </div>
      {docked && (
        <div class="dock">
          <CupDock place={table.place} />
          {corner}
        </div>
      )}
      <div class="ring">
        <div class="seats far">{places.slice(0, perRow)}</div>
        <div class="seats near">{places.slice(perRow)}</div>
      </div>
      <TableEnding scene={scene} withCode={!docked} />
    </main>
  );
}

export function EmptyTable({ place }: { place: number }) {
  return (
    <main class="page">
      <TopBar title={words.value.place(place)} />
      <p class="card">{sceneWords.value.noTable}</p>
    </main>
  );
}
