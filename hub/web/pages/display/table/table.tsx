import "./table.css";
import "./board.css";
import { useRef } from "preact/hooks";
import type { Seat } from "../../../../../shared/rules/position.ts";
import type { TableView } from "../../../../table/view.ts";
import type { EveningView, HubView } from "../../../../view.ts";
import { TopBar } from "../../../kit/menu.tsx";
import { QrCode } from "../../../kit/qr-code.tsx";
import { Banner, Heading } from "./heading.tsx";
import { lastChipsBetween } from "./news.ts";
import { Now } from "./now.tsx";
import { Pile, useFlights } from "./piles.tsx";
import { isUntouched } from "./reading.ts";
import { personOf, sceneOf } from "./scene.ts";
import { SeatPlace } from "./seat.tsx";
import { Sign } from "./sign.tsx";
import { Slips } from "./slips.tsx";
import { useNews } from "./use-news.ts";
import { Verdict } from "./verdict.tsx";
import { words } from "./words.ts";

/** How long a half's loser sits behind all the Deckel, unless someone throws first. */
const LOST_HALF_MS = 6000;
/** Up to this many seats in a row have room for the tray beside the name. */
const WIDE_SEATS = 2;

export function Table({ hub, evening, table }: { hub: HubView; evening: EveningView; table: TableView }) {
  const t = words.value;
  const scene = sceneOf(table, hub.cups);
  const { seats, stock, discarded, round } = table.position;
  const lostHalf = useNews(table, lastChipsBetween, LOST_HALF_MS);
  const lastChips = lostHalf && isUntouched(round) ? new Map(lostHalf.items) : undefined;
  const stage = useRef<HTMLElement>(null);
  useFlights(stage);

  const perRow = Math.max(1, Math.ceil(seats.length / 2));
  const place = (seat: Seat) => {
    const person = personOf(table, seat.name);
    const chips = lastChips?.get(seat.name) ?? seat.chips;
    return person && <SeatPlace key={seat.name} scene={scene} seat={seat} person={person} chips={chips} />;
  };
  return (
    <main
      class={`stage ${perRow <= WIDE_SEATS ? "wide" : ""} ${table.wig?.on ? "bannered" : ""}`}
      style={{ "--per-row": perRow }}
      ref={stage}
    >
      <Heading scene={scene} evening={evening}>
        {null}
      </Heading>
      <Banner scene={scene} />
      <div class="middle">
        <div class="stock">
          <h2>{t.stock}</h2>
          <Pile count={lastChips ? 0 : stock} voice={scene.voice} />
          {discarded > 0 && <p>{t.discarded(discarded)}</p>}
        </div>
        <div class="board slate">
          <Now scene={scene} />
          <div class="past">
            <Verdict scene={scene} />
            <Sign scene={scene} />
          </div>
        </div>
        <Slips scene={scene} />
        <a class="join card" href="/phone">
          <QrCode text={new URL("/phone", hub.address).href} label={t.joinCode} />
          {t.join}
        </a>
      </div>
      <div class="seats far">{seats.slice(0, perRow).map(place)}</div>
      <div class="seats near">{seats.slice(perRow).map(place)}</div>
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
