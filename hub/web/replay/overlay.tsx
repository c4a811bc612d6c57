import "./overlay.css";
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { keptDice } from "../../../shared/rules/keep.ts";
import type { Voice } from "../../../shared/words/language.ts";
import { resultName } from "../../../shared/words/results.ts";
import { chipsText, reasonText } from "../../../shared/words/verdict.ts";
import type { Replay, ReplayThrow, ReplayView } from "../../api/replay.ts";
import { Button } from "../kit/controls/button.tsx";
import { IconButton } from "../kit/controls/icon.tsx";
import { isHost } from "../kit/hub/host.tsx";
import { useLive } from "../kit/hub/live.ts";
import { post } from "../kit/hub/request.ts";
import { Dice, Die } from "../kit/pieces/die.tsx";
import { halfTitle, voiceOf, words } from "./words.ts";

/** A row has room for a turn; of a long tie-break it shows the latest throws. */
const THROWS_SHOWN = 3;
const VOIDS_SHOWN = 4;
const PLACES = [0, 1, 2] as const;

const isNow = ({ thrownAt, liftedAt }: ReplayThrow, step: number) => thrownAt === step || liftedAt === step;

function ThrowDice({ thrown, step }: { thrown: ReplayThrow; step: number }) {
  const inCup = step < thrown.liftedAt ? "covered" : "open";
  return (
    <span class={`dice-row replay-throw ${isNow(thrown, step) ? "replay-fresh" : ""}`}>
      {PLACES.map((at) => (
        <Die key={`${at}${inCup}`} face={thrown.dice[at]} state={thrown.keep[at] === "-" ? inCup : "held"} />
      ))}
    </span>
  );
}

function Row({ view, voice, row }: { view: ReplayView; voice: Voice; row: Replay["rows"][number] }) {
  const { step, lastStep, verdict } = view;
  const thrown = row.throws.filter(({ thrownAt }) => thrownAt <= step);
  const last = thrown.at(-1);
  const current = useRef<HTMLLIElement>(null);
  const now = last !== undefined && isNow(last, step);
  const fate =
    step < lastStep ? "" : row.player === verdict.loser ? "lowest" : row.player === verdict.winner ? "best" : "";
  useEffect(() => {
    if (now || fate === "lowest") current.current?.scrollIntoView({ block: "nearest" });
  }, [now, fate]);
  return (
    <li class={`replay-row ${now ? "replay-now" : ""} ${fate && `replay-${fate}`}`} ref={current}>
      <b class="replay-name">{voice.call(row.player)}</b>
      <span class="replay-throws">
        {thrown.slice(-THROWS_SHOWN).map((each) => (
          <ThrowDice key={each.thrownAt} thrown={each} step={step} />
        ))}
      </span>
      <span class="replay-result">
        {last?.result && (step < last.liftedAt ? <i>{words.value.dark}</i> : resultName(voice, last.result))}
      </span>
    </li>
  );
}

function caption({ rows, step, verdict }: ReplayView, voice: Voice): string {
  const t = words.value;
  for (const { player, throws } of rows) {
    const thrown = throws.find((each) => isNow(each, step));
    if (!thrown) continue;
    const name = voice.call(player);
    if (thrown.thrownAt < step) return t.lifts(name);
    const firstTurn = verdict.passes[0]?.find((turn) => turn.player === player);
    if (throws.indexOf(thrown) >= (firstTurn?.throws.length ?? 1)) return t.breaksTie(name);
    const held = keptDice(thrown.dice, thrown.keep).filter(Boolean).join("-");
    const did = thrown.keep.includes("t") ? t.turns(name) : held ? t.holds(name, held) : t.throws(name);
    return thrown.liftedAt > step ? `${did} ${t.staysDark}` : did;
  }
  return reasonText(voice, verdict);
}

function Voids({ voids, voice }: { voids: Replay["voids"]; voice: Voice }) {
  return (
    <p class="replay-voids">
      <b>{words.value.void}:</b>
      {voids.length > VOIDS_SHOWN && <span>{voids.length - VOIDS_SHOWN} +</span>}
      {voids.slice(-VOIDS_SHOWN).map(({ player, faces }, at) => (
        <span key={at}>
          {voice.call(player)}
          <Dice faces={faces ?? [0]} state="void" />
        </span>
      ))}
    </p>
  );
}

/** It is a modal dialog, so that no key plays behind it, and Esc closes it. */
export function ReplayScreen({ view, place, onClose }: { view: ReplayView; place: number; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // On a button, a Space that is meant for the cup would press it.
    dialog.current?.querySelector("ol")?.focus();
  }, []);
  function close(): void {
    onClose();
    if (isHost.value) void post("/api/replay/end", { place });
  }
  const t = words.value;
  const voice = voiceOf(view);
  const { rows, round, step, lastStep, voids } = view;
  const columns = rows.length <= 6 ? 1 : rows.length <= 8 ? 2 : rows.length <= 15 ? 3 : 4;
  const longest = Math.min(THROWS_SHOWN, Math.max(...rows.map(({ throws }) => throws.length)));
  return (
    <dialog class="replay-dialog" aria-label={t.title} ref={dialog} onClose={close}>
      <section
        class="replay"
        aria-label={t.title}
        style={{ "--columns": columns, "--rows": Math.ceil(rows.length / columns), "--throws": longest }}
      >
        <header class="row">
          <h2>{t.title}</h2>
          <p class="grow">
            {halfTitle(voice, round)} · {t.round(round.number)}
          </p>
          {isHost.value && <StepButtons view={view} place={place} />}
          <IconButton icon="close" label={t.close} onClick={() => dialog.current?.close()} />
        </header>
        <progress value={step} max={lastStep} aria-label={t.step(step, lastStep)} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen the list scrolls, also by keyboard */}
        <ol class={`replay-rows ${columns === 1 ? "replay-few" : ""}`} tabIndex={0}>
          {rows.map((row) => (
            <Row key={row.player} view={view} voice={voice} row={row} />
          ))}
        </ol>
        {voids.length > 0 && <Voids voids={voids} voice={voice} />}
        <div class={`replay-caption ${step === lastStep ? "card" : ""}`} role="status">
          <p>{caption(view, voice)}</p>
          {step === lastStep && <p class="replay-chips">{chipsText(voice, view.verdict)}</p>}
        </div>
      </section>
    </dialog>
  );
}

const visible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => (visible.value = !document.hidden));

/** Covers the display of table `place` while the host replays a round. The hub ends it at a player's first move. */
export function ReplayOverlay({ place }: { place: number }) {
  // A display in a tab that nobody looks at is none.
  const view = useLive("replay", { place, display: visible.value ? "yes" : undefined }).view.value;
  const [dismissed, dismiss] = useState<number>();
  useEffect(() => dismiss(undefined), [view?.showing]);
  if (!view || view.showing === dismissed) return null;
  return <ReplayScreen view={view} place={place} onClose={() => dismiss(view.showing)} />;
}

export function StepButtons({ view, place }: { view: ReplayView; place: number }) {
  const t = words.value;
  const { step, lastStep } = view;
  const playing = view.playing && step < lastStep;
  const goTo = (to: number, play = false) => post("/api/replay/step", { place, step: to, playing: play });
  return (
    <div class="few replay-controls">
      <Button label={t.back} disabled={step === 1} onClick={() => goTo(step - 1)} />
      <Button label={playing ? t.pause : t.play} onClick={() => goTo(step === lastStep ? 1 : step, !playing)} />
      <Button label={t.next} disabled={step === lastStep} onClick={() => goTo(step + 1)} />
    </div>
  );
}
