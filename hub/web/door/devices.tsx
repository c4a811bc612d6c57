import "./door.css";
import { useSignal } from "@preact/signals";
import type { DeviceLine } from "../../api/door.ts";
import { CREDENTIAL_HEADERS } from "../../api/route.ts";
import { Field, Form, type Typed } from "../kit/controls/form.tsx";
import { Sure } from "../kit/controls/sure.tsx";
import { AS_HOST, useLive } from "../kit/hub/live.ts";
import { post } from "../kit/hub/request.ts";
import { language } from "../kit/language.ts";
import { words } from "./words.ts";

function Device({ device: { id, label, since, isHost, players }, isOwn }: { device: DeviceLine; isOwn: boolean }) {
  const t = words.value;
  const name = [...players, label].join(" · ");
  const day = new Date(since).toLocaleString(language.value, {
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <li class="row">
      <p class="grow">
        <b>{name}</b>
        <small>{[isOwn && t.own, isHost && t.host, t.since(day)].filter(Boolean).join(", ")}</small>
      </p>
      {!isOwn && (
        <Sure label={t.putOut} question={t.putOutSure(name)} onYes={() => post("/api/door/put-out", { id })} />
      )}
    </li>
  );
}

export function ProgramKey() {
  const t = words.value;
  const key = useSignal<string>();
  async function handOut({ name = "" }: Typed, form: HTMLFormElement): Promise<void> {
    key.value = (await post("/api/door/key", { name }))?.key;
    if (key.value) form.reset();
  }
  return (
    <Form class="card stack devices" onSubmit={handOut}>
      <Field label={t.program} name="name" required />
      <button type="submit">{t.makeKey}</button>
      {key.value && (
        <p role="status">
          {t.keyHelp} <code>{`${CREDENTIAL_HEADERS.key}: ${key.value}`}</code>
        </p>
      )}
    </Form>
  );
}

/** For the host: who is in. Those with a seat come first. */
export function Devices() {
  const view = useLive("devices", AS_HOST).view.value;
  if (!view) return null;
  const devices = [...view.devices].sort((a, b) => Math.sign(b.players.length) - Math.sign(a.players.length));
  return (
    <section class="card stack devices">
      <h2>{`${words.value.devices} (${devices.length})`}</h2>
      <ul>
        {devices.map((device) => (
          <Device key={device.id} device={device} isOwn={device.id === view.own} />
        ))}
      </ul>
    </section>
  );
}
