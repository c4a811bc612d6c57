import { signal } from "@preact/signals";
import type { TargetedSubmitEvent } from "preact";
import type { CupSettings } from "../../../../shared/cup/settings.ts";
import { install } from "../../../../shared/flash/install.ts";
import { chooseSettings, FEELS, MIN_BRIGHTNESS, ssidOf, type Wishes } from "../../../../shared/flash/settings.ts";
import { Trouble } from "../../../../shared/flash/trouble.ts";
import type { Pairing } from "../../../api/cups.ts";
import { CUP_COLOURS, MAX_CUP_NAME_LENGTH } from "../../../api/cups.ts";
import { CupIcon } from "../../kit/cup.tsx";
import type { Answer } from "../../kit/request.ts";
import { tryGet, tryPost, UNREACHABLE } from "../../kit/request.ts";
import { attempt, board, busy, inspect, status, terminal } from "./bench.ts";
import { Progress, tracking } from "./progress.tsx";
import { words } from "./words.ts";

const progress = signal<number>();
const done = signal<Pairing>();

function answered<Value>(answer: Answer<Value>): Value {
  if (!answer.ok) throw new Trouble(answer.error);
  return answer.value;
}

async function fetchBuilt(path: string): Promise<string> {
  const response = await fetch(`/firmware/${path}`).catch(() => undefined);
  if (!response?.ok) throw new Trouble(UNREACHABLE);
  return response.text();
}

async function fetchFirmware() {
  const manifest: { id: string; files: { name: string; path: string }[] } = JSON.parse(
    await fetchBuilt("manifest.json"),
  );
  const files = manifest.files.map(async ({ name, path }) => ({ name, bytes: await fetchBuilt(path) }));
  return { id: manifest.id, files: await Promise.all(files) };
}

function wishesOf(text: (field: string) => string, old: CupSettings | undefined): Wishes {
  const keepsPassword = old && text("ssid") === ssidOf(old) && text("password") === "";
  return {
    ssid: text("ssid"),
    password: keepsPassword ? undefined : text("password"),
    feel: FEELS.find((feel) => feel === text("feel")),
    brightness: Number(text("brightness")),
    hubAddress: text("hubAddress"),
  };
}

async function setUp(form: FormData): Promise<void> {
  const cup = terminal.value;
  if (!cup) return;
  done.value = undefined;
  const text = (field: string) => String(form.get(field) ?? "");
  const firmware = await fetchFirmware();
  // An upload that broke off has left its pairing on the cup.
  await inspect(cup);
  const found = board.value;
  if (!found) return;
  const { running } = await tryGet("/api/cups", {}).then(answered);
  const wishes = { ...wishesOf(text, found.settings), discoveryPort: running?.discoveryPort };
  const label = { name: text("name").trim() || undefined, colour: text("colour") || undefined };
  const { settings, paired } = await chooseSettings(found.settings, wishes, (known) =>
    tryPost("/api/cups", { ...label, known }).then(answered),
  );
  status.value = undefined;
  await tracking(progress, (onProgress) => install(cup, found, firmware, settings, onProgress));
  await inspect(cup);
  done.value = paired;
}

function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
  event.preventDefault();
  // Read before the fields are disabled.
  const form = new FormData(event.currentTarget);
  void attempt(() => setUp(form));
}

/** As an attribute, which leaves a choice that the person has made alone. */
const preselected = (chosen: boolean) => (option: HTMLOptionElement | null) =>
  void option?.toggleAttribute("selected", chosen);

function Fields({ old }: { old: CupSettings | undefined }) {
  const t = words.value;
  const unsaid = old ? t.unchanged : t.automatic;
  return (
    <>
      <label class="field">
        {t.name}
        <input name="name" maxLength={MAX_CUP_NAME_LENGTH} placeholder={unsaid} autocomplete="off" />
      </label>
      <label class="field">
        {t.colour}
        <select name="colour">
          <option value="">{unsaid}</option>
          {CUP_COLOURS.map((colour) => (
            <option key={colour} value={colour}>
              {t.colours[colour]}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        {t.ssid}
        <input name="ssid" required defaultValue={old && ssidOf(old)} spellcheck={false} />
      </label>
      <label class="field">
        {t.password}
        <input
          name="password"
          type="password"
          autocomplete="new-password"
          placeholder={old ? t.unchanged : t.openNetwork}
        />
      </label>
      <label class="field">
        {t.feel}
        <select name="feel">
          {FEELS.map((feel) => (
            <option key={feel} value={feel} ref={preselected(feel === old?.feel)}>
              {t.feels[feel]}
            </option>
          ))}
        </select>
      </label>
      <details>
        <summary>{t.more}</summary>
        <div class="stack">
          <label class="field">
            {t.brightness}
            <input
              name="brightness"
              type="range"
              min={MIN_BRIGHTNESS}
              max={100}
              defaultValue={String(old?.brightness ?? 100)}
            />
          </label>
          <label class="field">
            {t.hubAddress}
            <input name="hubAddress" defaultValue={old?.probeIp} placeholder={t.searches} spellcheck={false} />
          </label>
        </div>
      </details>
    </>
  );
}

function Outcome() {
  const t = words.value;
  if (progress.value !== undefined) return <Progress label={t.progress} share={progress.value} />;
  return (
    <p class="good" role="status">
      {done.value && board.value && (
        <>
          <CupIcon colour={done.value.colour} /> {t.done(done.value.name)}
        </>
      )}
    </p>
  );
}

export function SetUp() {
  const t = words.value;
  const found = board.value;
  return (
    <form class="card stack set-up" onSubmit={submit}>
      <h2>{t.setUp}</h2>
      <fieldset class="stack" disabled={!found || busy.value} aria-label={t.setUp}>
        <Fields old={found?.settings} />
        {found?.foreign && (
          <label class="check error">
            <input type="checkbox" required /> {t.overwrite}
          </label>
        )}
        <button type="submit" class="primary">
          {t.flash}
        </button>
      </fieldset>
      <Outcome />
    </form>
  );
}
