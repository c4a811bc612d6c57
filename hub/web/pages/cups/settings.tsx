import { useSignal } from "@preact/signals";
import { FEELS, MIN_BRIGHTNESS } from "../../../../shared/flash/settings.ts";
import type { Result } from "../../../api/contract.ts";
import { type CupLabel, type CupStatus, MAX_CUP_NAME_LENGTH } from "../../../api/cups.ts";
import { ColourChoice, OwnerChoice } from "../../cups/fields.tsx";
import { Button } from "../../kit/controls/button.tsx";
import { useClose } from "../../kit/controls/dialog.tsx";
import { Field, Select } from "../../kit/controls/form.tsx";
import { Sure } from "../../kit/controls/sure.tsx";
import { post, postEachInOrder } from "../../kit/hub/request.ts";
import { words } from "./words.ts";

const relabel = (id: string, label: CupLabel) => postEachInOrder("/api/cups/relabel", { id, ...label });

function Handling({ cup: { id, feel, brightness } }: { cup: CupStatus }) {
  const t = words.value;
  const sliding = useSignal<number>();
  const percent = sliding.value ?? brightness;
  return (
    <>
      <Select
        label={t.feel}
        value={feel ?? ""}
        options={feel ? FEELS : (["", ...FEELS] as const)}
        nameOf={(one) => (one ? t.feels[one] : t.asSetUp)}
        onChoose={(one) => relabel(id, { feel: one || undefined })}
      />
      <Field
        label={`${t.brightness}: ${percent ? `${percent}\u00a0%` : t.asSetUp}`}
        type="range"
        min={MIN_BRIGHTNESS}
        max={100}
        step={5}
        value={percent ?? 100}
        onInput={(event) => (sliding.value = event.currentTarget.valueAsNumber)}
        onChange={(event) => relabel(id, { brightness: event.currentTarget.valueAsNumber })}
      />
    </>
  );
}

/** Its password is asked for only when it is wanted. */
function Hotspot({ id }: { id: string }) {
  const t = words.value;
  const hotspot = useSignal<Result<"POST /api/cups/hotspot">>();
  const own = hotspot.value;
  async function show(): Promise<void> {
    hotspot.value ??= await post("/api/cups/hotspot", { id });
  }
  return (
    <details class="hotspot" onToggle={show}>
      <summary>{t.stranded}</summary>
      <ol class="bullets">
        {t.hotspotSteps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {own && (
        <div class="row">
          <img class="qr-code" src={`data:image/svg+xml,${encodeURIComponent(own.code)}`} alt={t.hotspotCode} />
          <p class="grow">
            {t.network} <b>{own.name}</b> {t.password} <b>{own.password}</b>
          </p>
        </div>
      )}
    </details>
  );
}

/** Each change holds at once. */
export function Settings({ cup }: { cup: CupStatus }) {
  const close = useClose();
  const t = words.value;
  const { id, name, virtual } = cup;
  async function rename(field: HTMLInputElement): Promise<void> {
    if (!(await relabel(id, { name: field.value }))) field.value = name;
  }
  return (
    <>
      <Field
        label={t.name}
        defaultValue={name}
        maxLength={MAX_CUP_NAME_LENGTH}
        onChange={(event) => rename(event.currentTarget)}
      />
      {!virtual && (
        <OwnerChoice owner={cup.owner} onChoose={(owner) => postEachInOrder("/api/cups/owner", { id, owner })} />
      )}
      <ColourChoice colour={cup.colour} onChoose={(colour) => relabel(id, { colour })} />
      {!virtual && <Handling cup={cup} />}
      {!virtual && <Hotspot id={id} />}
      <div class="answers">
        <Sure
          label={t.retire}
          question={virtual ? t.retireVirtual(name) : t.retireSure(name)}
          onYes={() => post("/api/cups/revoke", { id })}
        />
        <Button label={t.done} class="primary" onClick={close} />
      </div>
    </>
  );
}
