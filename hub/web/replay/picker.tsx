import "./panels.css";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { resultName } from "../../../shared/words/results.ts";
import type { ReplayView, RoundList } from "../../api/replay.ts";
import type { TableView } from "../../api/table.ts";
import { Button } from "../kit/controls/button.tsx";
import { useLive } from "../kit/hub/live.ts";
import { get, post } from "../kit/hub/request.ts";
import { useLater } from "../kit/later.ts";
import { ReplayScreen, StepButtons } from "./overlay.tsx";
import { halfTitle, voiceOf, words } from "./words.ts";

const PAGE = 12;

interface RoundPickerProps {
  /** An evening's id; the open one by default. */
  evening?: string;
  /** A `TableView` will do. Its `outcome` keeps the list up to date. */
  table: { readonly id: string; readonly place: number; readonly outcome?: TableView["outcome"] };
}

function ReplayButtons({ view, place }: { view: ReplayView; place: number }) {
  const t = words.value;
  const { step, lastStep, round } = view;
  return (
    <>
      <p>
        <b>
          {halfTitle(voiceOf(view), round)} · {t.round(round.number)}
        </b>
        <br />
        <span class="muted">{t.step(step, lastStep)}</span>
      </p>
      <StepButtons view={view} place={place} />
      <Button label={t.end} class="primary" onClick={() => post("/api/replay/end", { place })} />
    </>
  );
}

function Rounds({ list, onPick }: { list: RoundList; onPick(entry: number): void }) {
  const t = words.value;
  const [count, setCount] = useState(PAGE);
  if (list.rounds.length === 0) return <p class="muted">{t.none}</p>;
  const voice = voiceOf(list);
  const rounds = list.rounds.slice(-count).reverse();
  return (
    <div class="stack replay-rounds">
      {rounds.map((round, at) => (
        <Fragment key={round.entry}>
          {(rounds[at - 1]?.number ?? 1) === 1 && <h3>{halfTitle(voice, round)}</h3>}
          <button type="button" class="quiet" onClick={() => onPick(round.entry)}>
            <span>{t.round(round.number)}</span>
            <span class="grow">
              {voice.call(round.loser)}: {resultName(voice, round.lowest)}
            </span>
          </button>
        </Fragment>
      ))}
      {count < list.rounds.length && <Button label={t.more} onClick={() => setCount(count * 3)} />}
    </div>
  );
}

/** For the host: replays any finished round on the table's display, or here if there is none, and steps through it. */
export function RoundPicker({ evening = "current", table }: RoundPickerProps) {
  const t = words.value;
  const view = useLive("replay", { place: table.place }).view.value;
  const [listing, setListing] = useState(false);
  const [askedHere, setAskedHere] = useState(false);
  const justPlayed = table.outcome?.events.some(({ type }) => type === "round") ?? false;
  // A leather table loses its halves without any round.
  const needed = listing || (!justPlayed && table.outcome !== null);
  const ask = () => (needed ? get("/api/evenings/:id/rounds", { id: evening, table: table.id }) : undefined);
  const list = useLater(ask, [evening, table.id, table.outcome?.entry, needed]);
  function start(entry?: number): void {
    setAskedHere(true);
    setListing(false);
    void post("/api/replay/start", { evening, table: table.id, entry });
  }
  if (evening !== "current" && !list?.rounds.length) return null;
  return (
    <section class="card stack">
      <h2>{t.title}</h2>
      {view ? (
        <ReplayButtons view={view} place={table.place} />
      ) : (
        <Button label={t.last} class="primary" disabled={!justPlayed && !list?.rounds.length} onClick={() => start()} />
      )}
      <button type="button" class="quiet" aria-expanded={listing} onClick={() => setListing(!listing)}>
        {t.earlier}
      </button>
      {listing && list && <Rounds list={list} onPick={start} />}
      {view && askedHere && !view.onDisplay && (
        <ReplayScreen view={view} place={table.place} onClose={() => setAskedHere(false)} />
      )}
    </section>
  );
}
