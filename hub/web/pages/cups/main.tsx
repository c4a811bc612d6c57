import "./page.css";
import { useSignal } from "@preact/signals";
import type { CupStatus, CupsView } from "../../../api/cups.ts";
import { ourCups } from "../../cups/our-cups.ts";
import { Portrait } from "../../cups/portrait.tsx";
import { Icon } from "../../kit/controls/icon.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { mount } from "../../kit/mount.tsx";
import { CupCard } from "./card.tsx";
import { Wifis } from "./wifis.tsx";
import { words } from "./words.ts";

function Cups({ club }: { club: CupsView }) {
  const t = words.value;
  const showVirtual = useSignal(false);
  const [real, virtual] = [club.cups.filter((cup) => !cup.virtual), club.cups.filter((cup) => cup.virtual)];
  const cards = (cups: CupStatus[]) => cups.map((cup) => <CupCard key={cup.id} cup={cup} firmware={club.firmware} />);
  return (
    <div class="stack">
      <ul class="cup-cards">
        {cards(real)}
        <li class="new-cup">
          {real.length === 0 && <Portrait colour="brown" lit={false} />}
          {real.length === 0 && <p>{t.none}</p>}
          <a class="button primary" href="/add-cup">
            <Icon name="plus" /> {t.add}
          </a>
          <a href="/workshop">{t.workshop}</a>
        </li>
      </ul>
      {virtual.length > 0 && (
        <details onToggle={(event) => (showVirtual.value = event.currentTarget.open)}>
          <summary>{t.virtual(virtual.length)}</summary>
          {showVirtual.value && <ul class="cup-cards">{cards(virtual)}</ul>}
        </details>
      )}
    </div>
  );
}

function OurCups() {
  const club = ourCups.value;
  return (
    <main class="page our-cups">
      <TopBar title={words.value.title} />
      <HostOnly>
        {club && (
          <div class="stack cups-and-wifis">
            <Cups club={club} />
            <Wifis club={club} />
          </div>
        )}
      </HostOnly>
    </main>
  );
}

mount(OurCups, () => words.value.title);
