import type { CupsView } from "../../../api/cups.ts";
import { WifiFields } from "../../cups/fields.tsx";
import { Button } from "../../kit/controls/button.tsx";
import { Form, type Typed, typedIn } from "../../kit/controls/form.tsx";
import { notify } from "../../kit/controls/notices.tsx";
import { Sure } from "../../kit/controls/sure.tsx";
import { post } from "../../kit/hub/request.ts";
import { words } from "./words.ts";

const TAUGHT = {
  de: "Gemerkt. Jeder Becher lernt es, sobald er mit dem Laptop verbunden ist.",
  en: "Noted. Each cup learns it as soon as it is connected to the laptop.",
};
const FORGOTTEN = {
  de: "Jeder Becher vergisst es, sobald er den Laptop über ein anderes WLAN erreicht hat.",
  en: "Each cup forgets it once it has reached the laptop by another Wi-Fi.",
};

export function Wifis({ club: { wifis } }: { club: CupsView }) {
  const t = words.value;
  async function teach({ ssid = "", password = "" }: Typed, form: HTMLFormElement): Promise<void> {
    if (!(await post("/api/cups/wifi", { ssid, password }))) return;
    form.reset();
    notify(TAUGHT, "good");
  }

  async function forget(ssid: string): Promise<void> {
    if (await post("/api/cups/wifi/forget", { ssid })) notify(FORGOTTEN, "good");
  }

  const forgetTyped = (form: HTMLFormElement | null) => form?.reportValidity() && forget(typedIn(form).ssid ?? "");

  return (
    <section class="slate stack wifis">
      <h2>{t.wifis}</h2>
      <p class="muted">{t.wifisHelp}</p>
      {wifis.length > 0 && (
        <ul>
          {wifis.map((ssid) => (
            <li key={ssid}>
              <bdi>{ssid}</bdi>
              <Sure label={t.forgetNamed(ssid)} question={t.forgetSure} onYes={() => forget(ssid)} shows={t.forget} />
            </li>
          ))}
        </ul>
      )}
      <Form id="wifi" onSubmit={teach}>
        <WifiFields />
        <Button label={t.teach} class="primary" />
      </Form>
      <details>
        <summary>{t.unlisted}</summary>
        <div class="stack">
          <p>{t.unlistedHelp}</p>
          <button type="button" class="quiet" form="wifi" onClick={(event) => forgetTyped(event.currentTarget.form)}>
            {t.forgetTyped}
          </button>
        </div>
      </details>
    </section>
  );
}
