import { makeHouseRules } from "../../../../shared/rules/house-rules.ts";
import { mostTables } from "../../../../shared/tournament/draw.ts";
import type { TournamentPage } from "../../../api/tournament.ts";
import { MAX_STAGES, MAX_STRIKES_EACH } from "../../../api/tournament-setup.ts";
import { TopBar } from "../../kit/controls/menu.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { post } from "../../kit/hub/request.ts";
import { say } from "../../kit/language.ts";
import { words } from "../../tournament/words.ts";
import { Entrants } from "./entrants.tsx";
import { EquipmentChoice } from "./equipment.tsx";
import { hub } from "./state.ts";

type Page = TournamentPage & { phase: "entry" };

function Count(props: {
  label: string;
  name: "stages" | "strikesEach" | "tables";
  value: number | null;
  max: number;
  none?: string;
}) {
  const { label, name, value, max, none } = props;
  return (
    <label class="field grow">
      {label}
      <select
        value={value ?? ""}
        onChange={({ currentTarget }) =>
          post("/api/tournament/settings", { [name]: Number(currentTarget.value) || null })
        }
      >
        {none && <option value="">{none}</option>}
        {Array.from({ length: max }, (_, at) => (
          <option key={at} value={at + 1}>
            {at + 1}
          </option>
        ))}
      </select>
    </label>
  );
}

function Plan({ page: { setup, plan } }: { page: Page }) {
  const t = words.value;
  const { version: _, extends: preset, ...switched } = makeHouseRules(setup.rules);
  const plainJule = preset === "jule" && Object.keys(switched).length === 0;
  const obstacle = plan.length === 0 ? t.needTwo : hub.value?.evening && t.eveningOpen;
  return (
    <section class="card stack">
      <h2>{t.plan}</h2>
      <div class="row counts">
        <Count label={t.stages} name="stages" value={setup.stages} max={MAX_STAGES} />
        <Count label={t.strikesEach} name="strikesEach" value={setup.strikesEach} max={MAX_STRIKES_EACH} />
        <Count
          label={t.tables}
          name="tables"
          value={setup.tables && plan.length}
          max={mostTables(setup.entrants.length)}
          none={t.proposed}
        />
      </div>
      <label class="field">
        {t.rules}
        <select
          value={plainJule ? "jule" : "lobby"}
          onChange={(event) =>
            post("/api/tournament/settings", { rules: event.currentTarget.value === "jule" ? "jule" : "lobby" })
          }
        >
          <option value="jule">Jule</option>
          <option value="lobby">{t.lobbyRules}</option>
        </select>
      </label>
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
      <button
        type="button"
        class="primary big"
        disabled={Boolean(obstacle)}
        onClick={() => post("/api/tournament/start", {})}
      >
        {t.start}
      </button>
    </section>
  );
}

export function EntryPage({ page }: { page: Page }) {
  const t = words.value;
  const fault = hub.value?.fault;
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
