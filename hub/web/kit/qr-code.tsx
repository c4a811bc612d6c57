/** `label` says where it leads. The size is `--qr`. */
export function QrCode({ text, label }: { text: string; label: string }) {
  return <img class="qr-code" src={`/api/qr.svg?text=${encodeURIComponent(text)}`} alt={label} />;
}
