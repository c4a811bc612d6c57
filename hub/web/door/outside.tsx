import "./door.css";
import { useEffect } from "preact/hooks";
import { entryRefusal } from "../kit/hub/enter.ts";
import { entered } from "../kit/hub/entry.ts";
import { HostForm } from "../kit/hub/host.tsx";
import { useLive } from "../kit/hub/live.ts";
import { credentials } from "../kit/hub/phone-token.ts";
import { say } from "../kit/language.ts";
import { words as kitWords } from "../kit/words.ts";
import { words } from "./words.ts";

/** All that a device sees until it is in. */
export function Outside() {
  const t = words.value;
  const { view, refusal } = useLive("door", credentials);
  const { isIn, code } = view.value ?? {};
  const trouble = refusal.value ?? entryRefusal.value;
  useEffect(() => {
    // Not before the host's key is kept, which the hub's word can overtake.
    if (isIn) void entered().then(() => location.reload());
  }, [isIn]);
  return (
    <main class="outside">
      <h1>{t.title}</h1>
      {trouble && <p class="notice bad">{say(trouble)}</p>}
      {view.value && !isIn && (
        <section class="card stack">
          {code && <p class="door-code">{code}</p>}
          <p>{code ? t.showCode : t.turnedAway}</p>
          {code && <p class="muted">{t.orScan}</p>}
        </section>
      )}
      <details>
        <summary>{kitWords.value.iAmHost}</summary>
        <div class="card">
          <HostForm />
        </div>
      </details>
    </main>
  );
}
