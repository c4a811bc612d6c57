import "./settings.css";
import type { ComponentChildren } from "preact";
import { nameKey } from "../../../shared/rules/name.ts";
import { identity } from "../identity/identity.ts";
import { TopBar } from "../kit/controls/menu.tsx";
import { HostOnly } from "../kit/hub/host.tsx";
import { hubView } from "../kit/hub/hub-view.ts";
import { useLive } from "../kit/hub/live.ts";

/** One tab of the settings. Its cards stand side by side where there is room. */
export function SettingsPage({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="page settings">
      <TopBar title={title} />
      <HostOnly>
        <div class="side-by-side">{children}</div>
      </HostOnly>
    </main>
  );
}

/** Everyone who could have a portrait or a sound of their own. */
export function usePeople(): string[] {
  const [club, hub, table] = [useLive("club").view.value, hubView(), useLive("table").view.value];
  const everyone = [club?.members, hub?.lobby.people, table?.people, identity()?.portraits].flatMap(
    (some): readonly { name: string; shown?: string }[] => some ?? [],
  );
  return [...new Map(everyone.map(({ name, shown = name }) => [nameKey(shown), shown])).values()];
}
