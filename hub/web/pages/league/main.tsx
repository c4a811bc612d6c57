import "./league.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { League, LeagueView } from "../../../api/league.ts";
import { PrintButton } from "../../books/parts.tsx";
import { dayText } from "../../chronicle/format.ts";
import { LeagueTable } from "../../chronicle/league/table.tsx";
import { valueText, words } from "../../chronicle/league/words.ts";
import { ChroniclePage } from "../../chronicle/page.tsx";
import { show, span } from "../../chronicle/span.tsx";
import { noteChange, useAsked } from "../../kit/asked.ts";
import { DialogButton } from "../../kit/controls/dialog.tsx";
import { Check, Select } from "../../kit/controls/form.tsx";
import { isHost } from "../../kit/hub/host.tsx";
import { live } from "../../kit/hub/live.ts";
import { post } from "../../kit/hub/request.ts";
import { mount } from "../../kit/mount.tsx";
import { Share } from "../../share/share.tsx";
import { Certificate } from "./certificate.tsx";
import { Duels } from "./duels.tsx";

const ATTENDANCES = [0, 10, 25, 33, 50, 66, 75];

const club = live("club").view;

function Rules({ measure, attendance, guests }: League) {
  const t = words.value;
  const set = (change: Partial<League>) => post("/api/club/league", change).then(noteChange);
  return (
    <DialogButton label={t.rules} class="quiet">
      <Select label={t.measure} value={measure} options={t.measures} onChoose={(measure) => set({ measure })} />
      <Select
        label={t.attendance}
        value={attendance}
        options={[...ATTENDANCES, attendance]}
        nameOf={t.share}
        onChoose={(attendance) => set({ attendance })}
      />
      <Check label={t.guests} checked={guests} onTick={() => set({ guests: !guests })} />
    </DialogButton>
  );
}

function Season({ view }: { view: LeagueView }) {
  const t = words.value;
  const opened = useSignal<string>();
  const row = view.rows.find(({ key }) => key === opened.value);
  if (view.rows.length === 0) return view.pending > 0 ? null : <p class="card">{t.empty}</p>;
  return (
    <>
      <LeagueTable view={view} onOpen={({ key }) => (opened.value = key)} />
      {view.measure === "lostPerEvening" && club.value && club.value.league.measure !== view.measure && (
        <p class="card">{t.otherMeasure}</p>
      )}
      {row && <Duels row={row} view={view} onClose={() => (opened.value = undefined)} />}
    </>
  );
}

function Actions({ view }: { view: LeagueView }) {
  const t = words.value;
  const rows = view.rows.flatMap(({ place, name, value }) =>
    place === null ? [] : [[`${place}. ${name}`, valueText(view, value)] as const],
  );
  const note = view.until ? t.until(dayText(view.until)) : undefined;
  return (
    <>
      {rows.length > 0 && (
        <Share title={t.season(view.season)} subtitle={t.measures[view.measure]} rows={rows} note={note} />
      )}
      {isHost.value && club.value && <Rules {...club.value.league} />}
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
  const printing = <PrintButton class="primary" disabled={view?.pending !== 0} />;
  return (
    <ChroniclePage refusal={refusal} actions={honoured ? printing : view && <Actions view={view} />}>
      {view && (honoured ? <Certificate view={view} row={honoured} /> : <Season view={view} />)}
    </ChroniclePage>
  );
}

mount(LeaguePage, () => words.value.title);
