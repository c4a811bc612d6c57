import "./questions.css";
import { useSignal } from "@preact/signals";
import { dayOf, SAME_TIME_MS } from "../../api/calendar.ts";
import { dateOf, dayText } from "../chronicle/format.ts";
import { isHost } from "../kit/hub/host.tsx";
import { useLive } from "../kit/hub/live.ts";
import { post } from "../kit/hub/request.ts";
import { hubAheadMs, tellTime, today } from "../kit/hub/tell-time.ts";
import { wordsIn } from "../kit/language.ts";

const words = wordsIn({
  de: {
    leftOpen: (date: string) => `Der Abend vom ${date} ist noch offen.`,
    hostDecides: "Der Spielleiter kann ihn abschließen, bevor der heutige beginnt.",
    close: "Unter seinem Datum abschließen",
    goOn: "Weiterspielen",
    whichDay: "Zwei Uhren sind sich nicht einig. Welcher Tag ist heute?",
  },
  en: {
    leftOpen: (date) => `The evening of ${date} is still open.`,
    hostDecides: "The host can close it before tonight's begins.",
    close: "Close it under its own date",
    goOn: "Play on",
    whichDay: "Two clocks disagree. Which day is it today?",
  },
});

function LeftOpen() {
  const t = words.value;
  const leftOpen = useLive("calendar").view.value?.leftOpen;
  if (!leftOpen) return null;
  return (
    <section class="card row" role="status">
      <p class="grow">
        <b>{t.leftOpen(dateOf(leftOpen.opened, "long"))}</b> {!isHost.value && t.hostDecides}
      </p>
      {isHost.value && (
        <>
          <button type="button" class="primary" onClick={() => post("/api/evening/close", {})}>
            {t.close}
          </button>
          <button type="button" onClick={() => post("/api/evening/go-on", {})}>
            {t.goOn}
          </button>
        </>
      )}
    </section>
  );
}

function WhichDay() {
  const answered = useSignal(false);
  const [hubs, own] = [today(), dayOf(Date.now())];
  if (answered.value || hubs === own || Math.abs(hubAheadMs.value) < SAME_TIME_MS) return null;
  return (
    <section class="card row" role="status">
      <p class="grow">
        <b>{words.value.whichDay}</b>
      </p>
      <button type="button" onClick={() => (answered.value = true)}>
        {dayText(hubs)}
      </button>
      <button type="button" onClick={() => tellTime(true)}>
        {dayText(own)}
      </button>
    </section>
  );
}

/** What only the host can tell the hub about the date. On the table's display they lie `over` the game. */
export function DateQuestions({ over = false }: { over?: boolean }) {
  return (
    <div class={`date-questions stack no-print ${over ? "over" : ""}`}>
      <WhichDay />
      <LeftOpen />
    </div>
  );
}
