import { effect, type ReadonlySignal, signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { say } from "../language.ts";
import { words } from "../words.ts";
import { hostSecret } from "./host-secret.ts";
import { hubLost } from "./live.ts";
import { tryGet, UNREACHABLE } from "./request.ts";

const RECHECK_MS = 2000;

const accepted = signal<boolean>();

/** Whether the hub accepts this browser's secret; undefined until it has said. */
export const isHost: ReadonlySignal<boolean | undefined> = accepted;

async function check(host: string | null): Promise<void> {
  const answer = host ? await tryGet("/api/host", {}, { host }) : undefined;
  if (host !== hostSecret.peek()) return;
  if (answer?.ok === false && answer.error === UNREACHABLE) setTimeout(() => check(host), RECHECK_MS);
  else accepted.value = answer?.ok ?? false;
}

// The hub that comes back may be another one.
effect(() => {
  if (!hubLost.value) void check(hostSecret.value);
});

/** Asks for the host's secret, or the whole address that holds it. */
export function HostForm() {
  const typed = useSignal("");
  const failure = useSignal<"wrong" | "unreachable">();
  const t = words.value;

  async function unlock(event: Event): Promise<void> {
    event.preventDefault();
    const host = typed.value.replace(/^.*host=/, "").trim();
    const answer = await tryGet("/api/host", {}, { host });
    if (answer.ok) {
      hostSecret.value = host;
      accepted.value = true;
    } else {
      failure.value = answer.error === UNREACHABLE ? "unreachable" : "wrong";
    }
  }

  return (
    <form class="stack" onSubmit={unlock}>
      <p>{t.hostHelp}</p>
      <label class="field">
        {t.hostSecret}
        <input
          type="password"
          autocomplete="current-password"
          required
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </label>
      {failure.value && (
        <p class="error" role="alert">
          {failure.value === "wrong" ? t.hostWrong : say(UNREACHABLE)}
        </p>
      )}
      <button type="submit" class="primary">
        {t.hostUnlock}
      </button>
    </form>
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
