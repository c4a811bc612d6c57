import "./league.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { League, LeagueView, Measure } from "../../../api/league.ts";
import { MEASURES } from "../../../api/league.ts";
import { useAsked } from "../../chronicle/asked.ts";
import { dayText } from "../../chronicle/format.ts";
import { Table } from "../../chronicle/league/table.tsx";
import { valueText, words } from "../../chronicle/league/words.ts";
import { ChroniclePage } from "../../chronicle/page.tsx";
import { noteChange, show, span } from "../../chronicle/span.tsx";
import { words as frameWords } from "../../chronicle/words.ts";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { isHost } from "../../kit/hub/host.tsx";
import { live } from "../../kit/hub/live.ts";
import { post } from "../../kit/hub/request.ts";
import { mount } from "../../kit/mount.tsx";
import { Share } from "../../share/share.tsx";
import { Certificate } from "./certificate.tsx";
import { Duels } from "./duels.tsx";

const ATTENDANCES = [0, 10, 25, 33, 50, 66, 75];

const club = live("club").view;

function Rules({ measure, attendance, guests, onClose }: League & { onClose(): void }) {
  const t = words.value;
  const set = (change: Partial<League>) => post("/api/club/league", change).then(noteChange);
  return (
    <Dialog title={t.rules} onClose={onClose}>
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
    </Dialog>
  );
}

function Season({ view }: { view: LeagueView }) {
  const t = words.value;
  const opened = useSignal<string>();
  const row = view.rows.find(({ key }) => key === opened.value);
  if (view.rows.length === 0) return view.pending > 0 ? null : <p class="card">{t.empty}</p>;
  return (
    <>
      <Table view={view} onOpen={({ key }) => (opened.value = key)} />
      {view.measure === "lostPerEvening" && club.value && club.value.league.measure !== view.measure && (
        <p class="card">{t.otherMeasure}</p>
      )}
      {row && <Duels row={row} view={view} onClose={() => (opened.value = undefined)} />}
    </>
  );
}

function Actions({ view }: { view: LeagueView }) {
  const t = words.value;
  const open = useSignal(false);
  const rows = view.rows.flatMap(({ place, name, value }) =>
    place === null ? [] : [[`${place}. ${name}`, valueText(view, value)] as const],
  );
  const note = view.until ? t.until(dayText(view.until)) : undefined;
  return (
    <>
      {rows.length > 0 && (
        <Share card={{ title: t.season(view.season), subtitle: t.measures[view.measure], rows, note }} />
      )}
      {isHost.value && (
        <button type="button" class="quiet" onClick={() => (open.value = true)}>
          {t.rules}
        </button>
      )}
      {open.value && club.value && <Rules {...club.value.league} onClose={() => (open.value = false)} />}
    </>
  );
}

function LeaguePage() {
  const { evening, season } = span.value;
  const { view, refusal } = useAsked("/api/chronicle/league", { evening, season });
  const wanted = new URLSearchParams(location.search).get("certificate");
  const honoured = view?.rows.find(({ key, place }) => key === wanted && place !== null);
  useEffect(() => {
    if (view?.season && !evening && !season && !wanted) show(`season=${view.season}`, "replaceState");
  }, [view]);
  const printing = (
    <button type="button" class="primary" disabled={view?.pending !== 0} onClick={() => print()}>
      {frameWords.value.print}
    </button>
  );
  return (
    <ChroniclePage refusal={refusal} actions={honoured ? printing : view && <Actions view={view} />}>
      {view && (honoured ? <Certificate view={view} row={honoured} /> : <Season view={view} />)}
    </ChroniclePage>
  );
}

mount(LeaguePage, () => words.value.title);
