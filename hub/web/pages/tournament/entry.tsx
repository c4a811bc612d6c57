import { makeHouseRules } from "../../../../shared/rules/house-rules.ts";
import { mostTables } from "../../../../shared/tournament/draw.ts";
import type { Input } from "../../../api/contract.ts";
import type { TournamentPage } from "../../../api/tournament.ts";
import { MAX_STAGES, MAX_STRIKES_EACH } from "../../../api/tournament-setup.ts";
import { Button } from "../../kit/controls/button.tsx";
import { Select } from "../../kit/controls/form.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { hubView } from "../../kit/hub/hub-view.ts";
import { post } from "../../kit/hub/request.ts";
import { say } from "../../kit/language.ts";
import { words } from "../../tournament/words.ts";
import { Entrants } from "./entrants.tsx";
import { EquipmentChoice } from "./equipment.tsx";

type Page = TournamentPage & { phase: "entry" };

const change = (settings: Input<"POST /api/tournament/settings">) => post("/api/tournament/settings", settings);
const upTo = (most: number) => Array.from({ length: most }, (_, at) => at + 1);

function Plan({ page: { setup, plan } }: { page: Page }) {
  const t = words.value;
  const { version: _, extends: preset, ...switched } = makeHouseRules(setup.rules);
  const plainJule = preset === "jule" && Object.keys(switched).length === 0;
  const obstacle = plan.length === 0 ? t.needTwo : hubView()?.evening && t.eveningOpen;
  return (
    <section class="card stack">
      <h2>{t.plan}</h2>
      <div class="row field-row">
        <Select
          label={t.stages}
          value={setup.stages}
          options={upTo(MAX_STAGES)}
          onChoose={(stages) => change({ stages })}
        />
        <Select
          label={t.strikesEach}
          value={setup.strikesEach}
          options={upTo(MAX_STRIKES_EACH)}
          onChoose={(strikesEach) => change({ strikesEach })}
        />
        <Select
          label={t.tables}
          value={setup.tables ? plan.length : 0}
          options={[0, ...upTo(mostTables(setup.entrants.length))]}
          nameOf={(count) => String(count || t.proposed)}
          onChoose={(count) => change({ tables: count || null })}
        />
      </div>
      <Select
        label={t.rules}
        value={plainJule ? "jule" : "lobby"}
        options={{ jule: "Jule", lobby: t.lobbyRules }}
        onChoose={(rules) => change({ rules })}
      />
      {plan.map(({ place, players, strikes }) => (
        <div key={place} class="planned stack">
          <div class="row">
            <h3 class="grow">{t.table(place)}</h3>
            {t.planned(players, strikes)}
          </div>
          <EquipmentChoice place={place} setup={setup} />
        </div>
      ))}
      {obstacle && <p class="muted">{obstacle}</p>}
      <Button
        label={t.start}
        class="primary big"
        disabled={!!obstacle}
        onClick={() => post("/api/tournament/start", {})}
      />
    </section>
  );
}

export function EntryPage({ page }: { page: Page }) {
  const t = words.value;
  const fault = hubView()?.fault;
  return (
    <main class="page entry">
      <TopBar title={t.title} />
      {fault && (
        <p class="card">
          {say(fault.texts)} <a href="/">{t.toTable}</a>
        </p>
      )}
      {page.last && <a href={`/tournament?evening=${page.last}`}>{t.lastTournament}</a>}
      <HostOnly>
        <div class="side-by-side">
          <Entrants setup={page.setup} />
          <Plan page={page} />
        </div>
      </HostOnly>
    </main>
  );
}
