import "../../books/books.css";
import "./league.css";
import { signal } from "@preact/signals";
import type { League, LeagueView, Measure } from "../../../api/league.ts";
import { MEASURES } from "../../../api/league.ts";
import { TopBar } from "../../kit/controls/menu.tsx";
import { isHost } from "../../kit/hub/host.tsx";
import { live } from "../../kit/hub/live.ts";
import { post } from "../../kit/hub/request.ts";
import { say } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";
import { Share } from "../../share/share.tsx";
import { useLeague } from "./asked.ts";
import { Certificate } from "./certificate.tsx";
import { Table } from "./table.tsx";
import { valueText, words } from "./words.ts";

const ATTENDANCES = [0, 10, 25, 33, 50, 66, 75];

const query = new URLSearchParams(location.search);
const season = signal(query.get("season") ?? undefined);
const club = live("club").view;

function chooseSeason(chosen: string): void {
  history.replaceState(null, "", `?season=${chosen}`);
  season.value = chosen;
}

function Rules({ measure, attendance, guests }: League) {
  const t = words.value;
  const set = (change: Partial<League>) => post("/api/club/league", change);
  return (
    <section class="card stack no-print">
      <h2>{t.rules}</h2>
      <label class="field">
        {t.measure}
        <select value={measure} onChange={(event) => set({ measure: event.currentTarget.value as Measure })}>
          {MEASURES.map((one) => (
            <option key={one} value={one}>
              {t.measures[one]}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        {t.attendance}
        <select value={attendance} onChange={(event) => set({ attendance: Number(event.currentTarget.value) })}>
          {[...new Set([...ATTENDANCES, attendance])].map((one) => (
            <option key={one} value={one}>
              {t.share(one)}
            </option>
          ))}
        </select>
      </label>
      <label class="check">
        <input type="checkbox" checked={guests} onChange={() => set({ guests: !guests })} />
        {t.guests}
      </label>
    </section>
  );
}

function Season({ view }: { view: LeagueView }) {
  const t = words.value;
  const rows = view.rows.flatMap(({ place, name, value }) =>
    place === null ? [] : [[`${place}. ${name}`, valueText(view, value)] as const],
  );
  return (
    <>
      <nav class="row actions no-print">
        <select
          aria-label={t.which}
          value={view.season ?? "all"}
          onChange={(event) => chooseSeason(event.currentTarget.value)}
        >
          {[...view.seasons, null].map((year) => (
            <option key={year} value={year ?? "all"}>
              {t.season(year)}
            </option>
          ))}
        </select>
        <a class="button" href={view.season === null ? "/chronicle" : `/chronicle?season=${view.season}`}>
          {t.chronicle}
        </a>
        {rows.length > 0 && <Share card={{ title: t.season(view.season), subtitle: t.measures[view.measure], rows }} />}
      </nav>
      {view.rows.length > 0 ? <Table view={view} /> : <p class="card">{view.pending > 0 ? t.pending : t.empty}</p>}
      {view.measure === "lostPerEvening" && club.value && club.value.league.measure !== view.measure && (
        <p class="card">{t.otherMeasure}</p>
      )}
      {isHost.value && club.value && <Rules {...club.value.league} />}
    </>
  );
}

function LeaguePage() {
  const t = words.value;
  const answer = useLeague({ season: season.value }, JSON.stringify(club.value?.league));
  const view = answer?.ok ? answer.value : undefined;
  const honoured = view?.rows.find(({ key, place }) => key === query.get("certificate") && place !== null);
  return (
    <main class="page books">
      <TopBar title={t.title} />
      {answer?.ok === false && <p class="card error">{say(answer.error)}</p>}
      {view && !honoured && <Season view={view} />}
      {view && honoured && (
        <>
          <nav class="row actions no-print">
            <a class="button" href={`/league?season=${view.season ?? "all"}`}>
              {t.title}
            </a>
            <button type="button" class="primary" disabled={view.pending > 0} onClick={() => print()}>
              {t.print}
            </button>
          </nav>
          <Certificate view={view} row={honoured} />
        </>
      )}
    </main>
  );
}

mount(LeaguePage, () => words.value.title);
