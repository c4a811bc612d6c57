import { effect, type ReadonlySignal, signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Texts } from "../../../../shared/words/language.ts";
import { Button } from "../controls/button.tsx";
import { Field, Form, Refusal, type Typed } from "../controls/form.tsx";
import { words } from "../words.ts";
import { becomeHost } from "./enter.ts";
import { entered, whileEntering } from "./entry.ts";
import { hostKey } from "./host-key.ts";
import { hubLost } from "./live.ts";
import { tryGet, UNREACHABLE } from "./request.ts";

const RECHECK_MS = 2000;

const accepted = signal<boolean>();

/** Whether the hub accepts this browser's key; undefined until it has said. */
export const isHost: ReadonlySignal<boolean | undefined> = accepted;

async function check(key: string | null): Promise<void> {
  await entered();
  const answer = key ? await tryGet("/api/host", {}) : undefined;
  if (key !== hostKey.peek()) return;
  if (answer?.ok === false && answer.error === UNREACHABLE) setTimeout(() => check(key), RECHECK_MS);
  else accepted.value = answer?.ok ?? false;
}

// The hub that comes back may be another one.
effect(() => {
  if (!hubLost.value) void check(hostKey.value);
});

/** Asks for the host's secret, or the whole address that holds it. */
export function HostForm() {
  const failure = useSignal<Texts>();
  const t = words.value;

  async function unlock({ secret = "" }: Typed): Promise<void> {
    const answer = await whileEntering(becomeHost(secret.replace(/^.*host=/, "").trim()));
    failure.value = answer.ok ? undefined : answer.error;
  }

  return (
    <Form onSubmit={unlock}>
      <p>{t.hostHelp}</p>
      <Field label={t.hostSecret} name="secret" type="password" autocomplete="current-password" required />
      <Refusal texts={failure.value} />
      <Button label={t.hostUnlock} class="primary" />
    </Form>
  );
}

/** Shows its children to the host, and the form to everyone else. */
export function HostOnly({ children }: { children: ComponentChildren }) {
  if (isHost.value === undefined) return null;
  if (isHost.value) return <>{children}</>;
  return (
    <section class="card stack">
      <h2>{words.value.hostTitle}</h2>
      <HostForm />
    </section>
  );
}
