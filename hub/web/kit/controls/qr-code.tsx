import type { HubView } from "../../../api/hub.ts";
import { addressOf } from "../hub/address.ts";
import { hubView } from "../hub/hub-view.ts";

/** `label` says where it leads. The size is `--qr`. */
export function QrCode({ text, label }: { text: string; label: string }) {
  return <img class="qr-code" src={addressOf("/api/qr.svg", { text })} alt={label} />;
}

/** A page of the hub for another device, with the invitation that lets that device in. */
export function invitationTo(path: string, { address, invitation }: HubView): string {
  return `${address}${path}${path.includes("#") ? "&" : "#"}in=${invitation}`;
}

export function InvitationCode({ path, label }: { path: string; label: string }) {
  const hub = hubView();
  return hub && <QrCode text={invitationTo(path, hub)} label={label} />;
}
