import "./on-off.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../kit/controls/button.tsx";
import { Sure } from "../kit/controls/sure.tsx";
import { isHost } from "../kit/hub/host.tsx";
import { useLive } from "../kit/hub/live.ts";
import { post } from "../kit/hub/request.ts";
import { wordsIn } from "../kit/language.ts";

const words = wordsIn({
  de: {
    stop: "Knobelbecher beenden",
    stopSure:
      "Dann steht jeder Bildschirm still. Ein offener Abend bleibt gespeichert und geht beim nächsten Start weiter.",
    stopped: "Knobelbecher ist beendet",
    stoppedHelp: "Alles ist gespeichert. Dieses Fenster kann geschlossen werden.",
    demo: "Nur eine Vorführung",
    endDemo: "Selbst spielen",
  },
  en: {
    stop: "Stop Knobelbecher",
    stopSure: "Every screen will stand still. An open evening is kept, and goes on at the next start.",
    stopped: "Knobelbecher has stopped",
    stoppedHelp: "Everything is saved. This window can be closed.",
    demo: "This is a demo",
    endDemo: "Play for real",
  },
});

/** For the host, where the hub is a program of its own. */
export function StopButton() {
  const t = words.value;
  if (!useLive("running").view.value?.controllable) return null;
  return <Sure label={t.stop} question={t.stopSure} onYes={() => post("/api/stop", {})} />;
}

/** Says that a demonstration is running, or that the host has stopped the hub. */
export function RunningNote() {
  const t = words.value;
  const { view, stopped, switching, switchDemo } = useRunning();
  if (stopped) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    return (
      <div class="hub-stopped" role="status">
        <section class="card stack">
          <h2>{t.stopped}</h2>
          <p>{t.stoppedHelp}</p>
        </section>
      </div>
    );
  }
  if (!view?.demo) return null;
  return (
    <aside class="card row demo-note">
      {t.demo}
      {isHost.value && (
        <Button label={t.endDemo} class="primary" disabled={switching} onClick={() => switchDemo(false)} />
      )}
    </aside>
  );
}

/** The hub as a program: whether it plays a demonstration, and whether the host has stopped it. */
export function useRunning() {
  const stopped = useSignal(false);
  const wanted = useSignal<boolean>();
  const view = useLive("running", {}, () => (stopped.value = true)).view.value;
  // Only the next hub sends another view.
  useEffect(() => {
    stopped.value = false;
    if (view && view.demo === wanted.value) location.assign("/");
  }, [view]);
  return {
    view,
    stopped: stopped.value,
    switching: wanted.value !== undefined,
    async switchDemo(on: boolean): Promise<void> {
      wanted.value = on;
      if (!(await post("/api/demo", { on }))) wanted.value = undefined;
    },
  };
}
