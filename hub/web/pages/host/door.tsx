import { hostSecret } from "../../kit/hub/host-secret.ts";
import { useLive } from "../../kit/hub/live.ts";
import { post } from "../../kit/hub/request.ts";
import { words } from "./words.ts";

export function DoorSwitch({ ask }: { ask: boolean }) {
  return (
    <label class="check">
      <input type="checkbox" checked={ask} onChange={() => post("/api/phone/door", { ask: !ask })} />
      {words.value.phonesAsk}
    </label>
  );
}

/** The phones that wait to be let in. */
export function Knocks() {
  const t = words.value;
  const knocks = useLive("knocks", { host: hostSecret.value }).view.value ?? [];
  return (
    <>
      {knocks.map(({ phone, name, play }) => (
        <div key={phone} class="card row" role="status">
          <p class="grow knock">{t.knocks(name, play)}</p>
          <button type="button" onClick={() => post("/api/phone/admit", { phone, admit: false })}>
            {t.turnAway}
          </button>
          <button type="button" class="primary" onClick={() => post("/api/phone/admit", { phone, admit: true })}>
            {t.letIn}
          </button>
        </div>
      ))}
    </>
  );
}
