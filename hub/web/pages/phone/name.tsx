// Whose phone this is: taking a name, giving it back, and remembering it when the seat is gone.

import type { PhoneView } from "../../../api/hub.ts";
import { type Person, traitsOf } from "../../../api/person.ts";
import { Button } from "../../kit/controls/button.tsx";
import { notify, withdrawRefusal } from "../../kit/controls/notices.tsx";
import { Sure } from "../../kit/controls/sure.tsx";
import { hubView } from "../../kit/hub/hub-view.ts";
import { credentials } from "../../kit/hub/phone-token.ts";
import { post, tryPost } from "../../kit/hub/request.ts";
import { cupFor } from "../../kit/pieces/device.tsx";
import { remembered } from "../../kit/remembered.ts";
import { words } from "./words.ts";

/** The evening's id, a space and the name. */
const last = remembered("seat");

export function rememberName(evening: string, name: string): void {
  last.value = `${evening} ${name}`;
}

export function nameIn(evening: string | null | undefined): string | null {
  return evening && last.value?.startsWith(`${evening} `) ? last.value.slice(evening.length + 1) : null;
}

export async function claim(name: string, play = true): Promise<void> {
  const answer = await tryPost("/api/phone", { name, play }, { ...credentials, host: true });
  withdrawRefusal();
  // Having to ask the host is no fault, and the page says so by itself.
  if (!answer.ok && !["askHost", "nameClaimed"].includes(answer.error.code)) notify(answer.error);
}

/** As `last`, for a name that can be taken only once it has been drawn for a table. */
const awaited = remembered("awaited");

export function awaitDraw(evening: string, name: string): void {
  rememberName(evening, name);
  awaited.value = last.value;
}

export const namesAtTables = ({ free, taken }: PhoneView) => [...taken, ...free.map(({ name }) => name)];

export function claimOnceDrawn(evening: string, phone: PhoneView): void {
  const name = awaited.value === last.value ? nameIn(evening) : null;
  if (name === null || !namesAtTables(phone).includes(name)) return;
  awaited.value = null;
  void claim(name);
}

async function giveBack(name: string): Promise<void> {
  if (await post("/api/phone/give-back", { name }, credentials)) last.value = null;
}

export function NotMe({ name, label }: { name: string; label: string }) {
  const t = words.value;
  return <Sure label={t.notMe} question={t.notMeSure(label)} onYes={() => giveBack(name)} />;
}

export function Asking({ name }: { name: string }) {
  const t = words.value;
  return (
    <section class="card stack" role="status">
      <h2>{t.asking}</h2>
      <p>{t.askingFor(name)}</p>
      <Button label={t.stopAsking} onClick={() => post("/api/phone/give-back", {}, credentials)} />
    </section>
  );
}

/** Once the evening has begun, a phone can take the place of a virtual cup only. */
export function TakeOver({ person }: { person: Person }) {
  const { name, device } = person;
  if (traitsOf(person).onPhone || (hubView()?.evening && !cupFor(device)?.virtual)) return null;
  return <Button label={words.value.takeOver} onClick={() => claim(name)} />;
}
