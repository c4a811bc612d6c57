import { type Signal, useSignal } from "@preact/signals";
import type { Board } from "../../../../shared/flash/board.ts";
import { ssidOf } from "../../../../shared/flash/settings.ts";
import type { CupColour, CupStatus, CupsView } from "../../../api/cups.ts";
import { busy } from "../../cable/bench.ts";
import { ColourChoice, OwnerChoice, WifiFields } from "../../cups/fields.tsx";
import { Button } from "../../kit/controls/button.tsx";
import { Check, Field, Form, type Typed } from "../../kit/controls/form.tsx";
import { Progress } from "./progress.tsx";
import { setUp, typedWifi } from "./steps.ts";
import { words } from "./words.ts";

interface QuestionsProps {
  board: Board;
  club: CupsView;
  /** The cup as the hub knows it, if it has been here before. */
  known: CupStatus | undefined;
  colour: Signal<CupColour>;
}

export function Questions({ board: { settings, foreign }, club, known, colour }: QuestionsProps) {
  const t = words.value;
  const owner = useSignal(known?.owner ?? null);
  const ownSsid = known && settings && ssidOf(settings);
  const wifi = (!ownSsid || ownSsid === typedWifi.value?.ssid) && typedWifi.value;

  const submit = ({ ssid = "", password = "", hubAddress = "" }: Typed) =>
    setUp({ ssid, password, hubAddress, owner: owner.value, colour: colour.value });

  return (
    <Form onSubmit={submit}>
      <fieldset class="stack" disabled={busy.value} aria-label={t.steps[1]}>
        {known && <p>{t.known(known.name)}</p>}
        <WifiFields wifi={wifi || { ssid: ownSsid ?? club.wifis[0] ?? "", password: "" }} keptFor={ownSsid} />
        {!wifi && !ownSsid && club.wifis.length > 0 && <p class="muted">{t.typeAgain}</p>}
        <OwnerChoice owner={owner.value} onChoose={(name) => (owner.value = name)} />
        <ColourChoice colour={colour.value} onChoose={(chosen) => (colour.value = chosen)} />
        <details>
          <summary>{t.forMakers}</summary>
          <Field
            label={t.hubAddress}
            name="hubAddress"
            defaultValue={settings?.probeIp}
            placeholder={t.searches}
            spellcheck={false}
          />
        </details>
        {foreign && <Check label={<span class="error">{t.overwrite}</span>} required />}
        <Button label={t.setUp} class="primary big" />
      </fieldset>
      <Progress label={t.settingUp} />
    </Form>
  );
}
