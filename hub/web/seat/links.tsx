import "./seat.css";
import type { ComponentChildren } from "preact";
import { InvitationCode } from "../kit/controls/qr-code.tsx";
import { hubLost } from "../kit/hub/live.ts";
import { get, tryGet, UNREACHABLE } from "../kit/hub/request.ts";
import { useLater } from "../kit/later.ts";
import { place } from "./address.ts";
import { words } from "./words.ts";

/** For the host: the token with which a phone or tablet types for one table, without the host's secret. */
export function useKeypadToken(place: number): string | undefined {
  return useLater(() => get("/api/tables/:place/keypad", { place }), [place])?.token;
}

/** Shows its children if the hub accepts the table's token in this page's link, and otherwise how to get a new one. */
export function TableLink({ keypad, children }: { keypad: string; children: ComponentChildren }) {
  const answer = useLater(() => tryGet("/api/tables/:place/link", { place }, { keypad }), [hubLost.value]);
  if (!answer) return null;
  return answer.ok || answer.error === UNREACHABLE ? children : <p class="card">{words.value.badLink}</p>;
}

/** A page to open here, or to scan with another device. */
export function QrLink({ path, name }: { path: string; name: string }) {
  return (
    <a href={path} target="_blank" rel="noopener">
      <InvitationCode path={path} label="" />
      {name}
    </a>
  );
}
