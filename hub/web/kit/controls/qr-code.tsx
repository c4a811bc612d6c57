import { addressOf } from "../hub/address.ts";

/** `label` says where it leads. The size is `--qr`. */
export function QrCode({ text, label }: { text: string; label: string }) {
  return <img class="qr-code" src={addressOf("/api/qr.svg", { text })} alt={label} />;
}
