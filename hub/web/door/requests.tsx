import "./door.css";
import type { ComponentChildren } from "preact";
import { AS_HOST, useLive } from "../kit/hub/live.ts";
import { post } from "../kit/hub/request.ts";
import { words } from "./words.ts";

function Request({ children, answer }: { children: ComponentChildren; answer(admit: boolean): unknown }) {
  const t = words.value;
  return (
    <div class="card row" role="status">
      {children}
      <button type="button" onClick={() => answer(false)}>
        {t.turnAway}
      </button>
      <button type="button" class="primary" onClick={() => answer(true)}>
        {t.letIn}
      </button>
    </div>
  );
}

/** So many at a time, or a crowd at the door would hide the table. */
const SHOWN = 2;

/** On each of the host's pages: phones that ask for a name which is held, and devices that show a code. */
export function Requests() {
  const t = words.value;
  const knocks = useLive("knocks", AS_HOST).view.value ?? [];
  const waiting = useLive("devices", AS_HOST).view.value?.waiting ?? [];
  return (
    <div class="door-requests no-print">
      {knocks.slice(0, SHOWN).map(({ phone, name, play }) => (
        <Request key={phone} answer={(admit) => post("/api/phone/admit", { phone, admit })}>
          <p class="grow">{t.knocks(name, play)}</p>
        </Request>
      ))}
      {waiting.slice(0, SHOWN).map(({ id, code, label }) => (
        <Request key={id} answer={(admit) => post("/api/door/admit", { id, admit })}>
          <p class="grow">
            {t.visitor(label)} <b class="door-code">{code}</b>
          </p>
        </Request>
      ))}
    </div>
  );
}
