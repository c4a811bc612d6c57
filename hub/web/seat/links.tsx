import type { HubView } from "../../api/hub.ts";
import "./seat.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { InvitationCode } from "../kit/controls/qr-code.tsx";
import { hubLost } from "../kit/hub/live.ts";
import { get, tryGet, UNREACHABLE } from "../kit/hub/request.ts";
import { words } from "./words.ts";

/** For the host: the token with which a phone or tablet types for one table, without the host's secret. */
export function useKeypadToken(place: number): string | undefined {
  const [token, setToken] = useState<string>();
  useEffect(() => {
    void get("/api/tables/:place/keypad", { place }).then((answer) => setToken(answer?.token));
  }, [place]);
  return token;
}

/** Shows its children if the hub accepts the table's token in this page's link, and otherwise how to get a new one. */
export function TableLink({ keypad, children }: { keypad: string; children: ComponentChildren }) {
  const [opens, setOpens] = useState<boolean>();
  const lost = hubLost.value;
  useEffect(() => {
    void tryGet("/api/tables/:place/link", { place: Number.parseInt(keypad, 10) || 1 }, { keypad }).then((answer) =>
      setOpens(answer.ok || answer.error === UNREACHABLE),
    );
  }, [keypad, lost]);
  if (opens === undefined) return null;
  if (opens) return <>{children}</>;
  return <p class="card">{words.value.badLink}</p>;
}

/** A page to open here, or to scan with another device. */
export function QrLink({ hub, path, name }: { hub: HubView; path: string; name: string }) {
  return (
    <a href={path} target="_blank" rel="noopener">
      <InvitationCode hub={hub} path={path} label="" />
      {name}
    </a>
  );
}
