import { useEffect } from "preact/hooks";
import type { TournamentPage } from "../../../api/tournament.ts";
import { entrantLabel } from "../../../api/tournament-setup.ts";
import { withoutTable } from "../../../domain/late-entry.ts";
import { Button, LinkButton } from "../../kit/controls/button.tsx";
import { Dialog, DialogButton } from "../../kit/controls/dialog.tsx";
import { IconButton } from "../../kit/controls/icon.tsx";
import { Menu } from "../../kit/controls/menu.tsx";
import { InvitationCode } from "../../kit/controls/qr-code.tsx";
import { Sure } from "../../kit/controls/sure.tsx";
import { useOpened } from "../../kit/controls/use-opened.ts";
import { inFours } from "../../kit/figures.ts";
import { addressOf } from "../../kit/hub/address.ts";
import { isHost } from "../../kit/hub/host.tsx";
import { hubView } from "../../kit/hub/hub-view.ts";
import { post } from "../../kit/hub/request.ts";
import { language, say } from "../../kit/language.ts";
import { Seats, TableCard, tablesInPlay } from "../../tournament/table-card.tsx";
import { words } from "../../tournament/words.ts";
import { Changes } from "./changes.tsx";
import { DrawCheck } from "./check.tsx";
import { Correction, Organise } from "./organise.tsx";
import { StrikeSheet } from "./scorer.tsx";
import { Podium, Standings } from "./standings.tsx";

type Page = Exclude<TournamentPage, { phase: "entry" }>;

function Tables({ page }: { page: Page }) {
  const t = words.value;
  const tables = tablesInPlay(page);
  const [edited, edit] = useOpened(tables, ({ table }) => table.id);
  const across = tables.length <= 4 ? Math.min(2, tables.length) : Math.ceil(Math.sqrt(tables.length));
  const lines = Math.ceil(tables.length / across) * (4 + Math.max(...tables.map(({ table }) => table.players.length)));
  return (
    <div class="tables" style={{ "--across": across, "--lines": lines }}>
      {tables.map((shown) => (
        <TableCard key={shown.table.id} {...shown}>
          {isHost.value && page.phase === "open" && (
            <span class="no-print">
              <IconButton
                icon="pencil"
                label={t.organiseTable(shown.table.place)}
                onClick={() => edit(shown.table.id)}
              />
            </span>
          )}
        </TableCard>
      ))}
      {edited && (
        <Dialog title={t.table(edited.table.place)} onClose={() => edit(undefined)}>
          <Organise {...edited} />
        </Dialog>
      )}
    </div>
  );
}

function Earlier({ page }: { page: Page }) {
  const t = words.value;
  return (
    <DialogButton class="quiet" label={t.earlier}>
      {page.next === "podium" && tablesInPlay(page).map((shown) => <StrikeSheet key={shown.table.id} {...shown} />)}
      {page.stages.flatMap(({ tables }, at) =>
        tables.map((table) => (
          <details key={table.id}>
            <summary>{`${t.stage(at + 1)}, ${t.table(table.place)}`}</summary>
            <Seats table={table} setup={page.setup} />
            <Correction table={table} setup={page.setup} />
          </details>
        )),
      )}
    </DialogButton>
  );
}

function Actions({ page }: { page: Page }) {
  const t = words.value;
  const organiser = isHost.value && page.phase === "open";
  async function close(): Promise<void> {
    if (await post("/api/evening/close", {})) history.replaceState(null, "", `?evening=${page.evening}`);
  }
  return (
    <div class="row actions no-print">
      {organiser && (page.next === "stage" || page.next === "finals") && (
        <Button
          label={t.next[page.next]}
          class="primary"
          onClick={() => post("/api/tournament/draw", { after: page.draws.length })}
        />
      )}
      {(isHost.value || page.next === "podium") && (
        <>
          <Button label={t.print} class="quiet" onClick={() => print()} />
          <a
            class="button quiet"
            href={addressOf("/api/tournament/results.csv", { evening: page.evening, language: language.value })}
            download
          >
            {t.csv}
          </a>
        </>
      )}
      {organiser && <Changes view={page} finalsDrawn={page.draws.some(({ final }) => final)} />}
      {organiser && <Earlier page={page} />}
      {organiser && (
        <Sure label={t.close} question={page.next === "podium" ? t.closeSure : t.closeEarlySure} onYes={close} />
      )}
      {page.phase === "closed" && (
        <>
          <LinkButton label={t.newTournament} class="quiet" href="/tournament?new" />
          <DialogButton class="quiet" label={t.check}>
            <DrawCheck page={page} />
          </DialogButton>
        </>
      )}
    </div>
  );
}

function headline(page: Page): string {
  const t = words.value;
  if (page.next === "podium") return t.podium;
  if (page.phase === "closed") return t.endedEarly;
  return page.finals.some(({ draw }) => draw) ? t.finals : t.stageOf(page.stages.length, page.setup.stages);
}

/** The big screen: the draw and each table's progress beside the standings, and at the end the podium. */
export function Board({ page }: { page: Page }) {
  const t = words.value;
  const fault = hubView()?.fault;
  const date = new Date(page.opened).toLocaleDateString(language.value, { dateStyle: "long" });
  // The button that draws stands at the foot of the page, and the draw at its head.
  useEffect(() => void scrollTo(0, 0), [page.draws.length]);
  const phoneLink = (look: string) =>
    page.phase === "open" &&
    page.next !== "podium" && (
      <a class={`row phone-link ${look}`} href="/phone">
        <InvitationCode path="/phone" label="" />
        {t.phones}
      </a>
    );
  return (
    <main class={`stack board ${page.next === "podium" ? "decided" : ""}`}>
      <header class="row top-bar">
        <div class="grow">
          <h1>{headline(page)}</h1>
          <p class="on-paper">{`${t.title}, ${date}`}</p>
          <p class="on-paper fingerprint">{`${t.fingerprint}: ${page.fingerprint}`}</p>
        </div>
        {phoneLink("on-paper")}
        <span class="no-print">
          <Menu>
            <p>
              <b>{t.fingerprint}</b> <code>{inFours(page.fingerprint)}</code>
            </p>
          </Menu>
        </span>
      </header>
      <div class="stack board-main">
        {fault && <p class="notice">{say(fault.texts)}</p>}
        {page.finals
          .filter(({ draw }) => !draw)
          .map(({ place, players }) => (
            <p key={place} class="tie">
              <strong>{`${t.stillToDraw} ${t.forPlaces(place, place + players.length - 1)}: `}</strong>
              {players.map((name) => entrantLabel(page.setup, name)).join(", ")}
            </p>
          ))}
        {page.phase === "open" &&
          page.stages.length < page.setup.stages &&
          withoutTable(page).map((name) => (
            <p key={name} class="tie">
              {t.waits(entrantLabel(page.setup, name))}
            </p>
          ))}
        {page.next === "podium" ? <Podium view={page} /> : <Tables page={page} />}
      </div>
      {page.next !== "podium" && <h2 class="on-paper interim">{t.interim(date)}</h2>}
      <Standings view={page} />
      <footer class="row">
        {phoneLink("no-print")}
        <div class="stack grow">
          <Actions page={page} />
          {page.missed?.some(({ byStage }) => byStage.some((count) => count > 0)) && (
            <p class="muted late">{t.lateNote}</p>
          )}
        </div>
      </footer>
    </main>
  );
}
