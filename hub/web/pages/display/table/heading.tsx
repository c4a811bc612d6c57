import "./heading.css";
import { halfName } from "../../../../../shared/words/results.ts";
import type { EveningView } from "../../../../api/hub.ts";
import { ClubSign } from "../../../identity/club-name.tsx";
import { Menu } from "../../../kit/controls/menu.tsx";
import { inFours } from "../../../kit/figures.ts";
import { isHost } from "../../../kit/hub/host.tsx";
import { Portrait } from "../../../scene/portrait.tsx";
import type { Scene } from "../../../scene/scene.ts";
import { LeatherSwitch } from "../../../seat/leather.tsx";
import { UndoButtons } from "../../../seat/undo.tsx";
import { Sound, SpeakerSwitch } from "../../../sound/sound.tsx";
import { words } from "./words.ts";

/** Enough of the fingerprint to note on a beer mat: 64 bits. The menu has all of it. */
const SHORT_PRINT = 16;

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

export function Heading({ scene, evening }: { scene: Scene; evening: EveningView }) {
  const t = words.value;
  const { waiting } = scene.table.position;
  const { finalists } = scene.shown;
  const [whole, part] = stageOf(scene);
  return (
    <header class="heading">
      <h1>
        {whole} <span class={finalists ? "part final" : "part"}>{part}</span>
      </h1>
      <ClubSign fitted />
      <p class="latecomers">
        {waiting.length > 0 && t.waiting(waiting.map(({ name }) => scene.voice.call(name)).join(", "))}
      </p>
      {isHost.value && scene.table.leather === "now" ? (
        <UndoButtons table={scene.table} />
      ) : (
        <p class="fingerprint">
          {t.fingerprint} <code>{inFours(evening.fingerprint.slice(0, SHORT_PRINT))}</code>
        </p>
      )}
      <Sound table={scene.table} />
      <Menu>
        {isHost.value && <LeatherSwitch table={scene.table} />}
        <SpeakerSwitch />
        {document.fullscreenEnabled && (
          <button type="button" onClick={toggleFullScreen}>
            {t.fullScreen}
          </button>
        )}
        <p class="muted">
          {t.fingerprint}: <code>{inFours(evening.fingerprint)}</code>
        </p>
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
    <div class={`banner banner-${wig.ceremony}`} role="alert">
      {position.widow !== null && <Portrait scene={scene} player={position.widow} mood="glad" />}
      <h2>{title}</h2>
      <p>{rule}</p>
    </div>
  );
}
