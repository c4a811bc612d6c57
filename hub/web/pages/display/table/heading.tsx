import "./heading.css";
import { halfName } from "../../../../../shared/words/results.ts";
import { HostDrawer } from "../../../host/chores.tsx";
import { ClubSign } from "../../../identity/club-name.tsx";
import { Button } from "../../../kit/controls/button.tsx";
import { Menu } from "../../../kit/controls/menu.tsx";
import { inFours } from "../../../kit/figures.ts";
import { isHost } from "../../../kit/hub/host.tsx";
import { hubView } from "../../../kit/hub/hub-view.ts";
import { words as replayWords } from "../../../replay/words.ts";
import { Portrait } from "../../../scene/figure.tsx";
import type { Scene } from "../../../scene/scene.ts";
import { UndoButtons } from "../../../seat/undo.tsx";
import { Sound } from "../../../sound/sound.tsx";
import { words } from "./words.ts";

function toggleFullScreen({ currentTarget }: { currentTarget: Element }): void {
  currentTarget.closest("dialog")?.close();
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

function stageOf({ table: { position, place }, shown, voice }: Scene): [string, string] {
  const t = words.value;
  const { format } = position;
  const { half, game, finalists } = shown;
  if (format.kind === "games") return [t.game(game), halfName(voice, half, finalists !== null)];
  return [t.place(place), format.kind === "strikes" ? t.nthHalf(half, format.halves) : t.knockout];
}

function Proof() {
  const t = replayWords.value;
  return (
    <p class="fingerprint">
      <b>{t.fingerprint}</b> <code>{inFours(hubView()?.evening?.fingerprint ?? "")}</code>{" "}
      <small class="muted">{t.promise}</small>
    </p>
  );
}

export function Heading({ scene }: { scene: Scene }) {
  const t = words.value;
  const { waiting } = scene.table.position;
  const { finalists } = scene.shown;
  const leather = scene.table.leather === "now";
  const [whole, part] = stageOf(scene);
  return (
    <header class="row heading">
      <h1>
        {whole} <span class={finalists ? "part final" : "part"}>{part}</span>
      </h1>
      <ClubSign fitted />
      <p class="latecomers">
        {waiting.length > 0 && t.waiting(waiting.map(({ name }) => scene.voice.call(name)).join(", "))}
      </p>
      {isHost.value && leather && <UndoButtons table={scene.table} />}
      <Sound table={scene.table} />
      <HostDrawer table={scene.table} />
      <Menu>
        {document.fullscreenEnabled && <Button label={t.fullScreen} class="quiet" onClick={toggleFullScreen} />}
        {!leather && <Proof />}
      </Menu>
    </header>
  );
}

/** The Schweigerunde or Sangesrunde, while it lasts. */
export function Banner({ scene }: { scene: Scene }) {
  const { wig, position } = scene.table;
  if (!wig?.on) return null;
  const { title, rule } = words.value.ceremonies[wig.ceremony];
  return (
    <div class={`row banner banner-${wig.ceremony}`} role="alert">
      {position.widow !== null && <Portrait scene={scene} player={position.widow} mood="glad" />}
      <h2>{title}</h2>
      <p>{rule}</p>
    </div>
  );
}
