import "./reach.css";
import type { HubView } from "../../api/hub.ts";
import { InvitationCode } from "../kit/controls/qr-code.tsx";
import { Reach } from "./reach.tsx";
import { words } from "./words.ts";

/** The code for phones and the address for a television. */
export function WayIn({ hub }: { hub: HubView }) {
  const t = words.value;
  const phone = new URL("/phone", hub.address);
  return (
    <section class="card phones">
      <InvitationCode path="/phone" label={t.phoneCode} />
      <div class="stack">
        <h2>{t.phones}</h2>
        <p>{t.phonesHelp}</p>
      </div>
      <a href="/phone">{phone.host + phone.pathname}</a>
      <Reach />
    </section>
  );
}
