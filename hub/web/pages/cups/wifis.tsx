import { useRef } from "preact/hooks";
import type { CupsView } from "../../../api/cups.ts";
import { WifiFields } from "../../cups/fields.tsx";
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
  const form = useRef<HTMLFormElement>(null);
  const typed = (field: string) => String(new FormData(form.current ?? undefined).get(field));

  async function teach(event: Event): Promise<void> {
    event.preventDefault();
    if (!(await post("/api/cups/wifi", { ssid: typed("ssid"), password: typed("password") }))) return;
    form.current?.reset();
    notify(TAUGHT, "good");
  }

  async function forget(ssid: string): Promise<void> {
    if (await post("/api/cups/wifi/forget", { ssid })) notify(FORGOTTEN, "good");
  }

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
      <form class="stack" ref={form} onSubmit={teach}>
        <WifiFields />
        <button type="submit" class="primary">
          {t.teach}
        </button>
      </form>
      <details>
        <summary>{t.unlisted}</summary>
        <div class="stack">
          <p>{t.unlistedHelp}</p>
          <button type="button" class="quiet" onClick={() => form.current?.reportValidity() && forget(typed("ssid"))}>
            {t.forgetTyped}
          </button>
        </div>
      </details>
    </section>
  );
}
