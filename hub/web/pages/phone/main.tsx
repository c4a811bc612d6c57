import "./phone.css";
import { effect } from "@preact/signals";
import type { HubView, PhoneView } from "../../../api/hub.ts";
import { labelOf } from "../../../api/person.ts";
import { Button, LinkButton } from "../../kit/controls/button.tsx";
import { TopBar } from "../../kit/controls/menu.tsx";
import { hubView } from "../../kit/hub/hub-view.ts";
import { live } from "../../kit/hub/live.ts";
import { credentials } from "../../kit/hub/phone-token.ts";
import { stayAwake } from "../../kit/input/stay-awake.ts";
import { say } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";
import { Join } from "./join.tsx";
import { Asking, claim, claimOnceDrawn, NotMe, nameIn, namesAtTables, rememberName, TakeOver } from "./name.tsx";
import { OwnResult } from "./result.tsx";
import { Seat } from "./seat.tsx";
import { InTournament } from "./tournament.tsx";
import { words } from "./words.ts";

const phoneView = live("phone", credentials).view;

effect(() => {
  const [evening, name] = [hubView()?.evening, phoneView.value?.name];
  if (evening && name) rememberName(evening.id, name);
  else if (evening && phoneView.value) claimOnceDrawn(evening.id, phoneView.value);
});

interface Props {
  hub: HubView;
  phone: PhoneView;
}

function Between({ hub, phone }: Props) {
  const t = words.value;
  const { lobby, lastEvening } = hub;
  const own = lobby.people.find(({ name }) => name === phone.name);
  const played = nameIn(lastEvening) ?? phone.name;
  return (
    <>
      <TopBar title={own ? labelOf(lobby.rules, own) : t.title} />
      {lastEvening && played && <OwnResult evening={lastEvening} name={played} />}
      {own ? (
        <section class="card stack">
          <h2>{lastEvening ? t.nextEvening : t.lobby}</h2>
          <p>{lobby.people.map((person) => labelOf(lobby.rules, person)).join(", ")}</p>
          <TakeOver person={own} />
          <NotMe name={own.name} label={labelOf(lobby.rules, own)} />
        </section>
      ) : (
        <Join hub={hub} phone={phone} title={lastEvening && played ? t.joinNext : undefined} />
      )}
    </>
  );
}

function Gone({ evening, name }: { evening: string; name: string }) {
  const t = words.value;
  return (
    <>
      <TopBar title={name} />
      <p class="task">{t.gone}</p>
      <OwnResult evening={evening} name={name} />
      <Button label={t.return} class="primary big" onClick={() => claim(name)} />
      <NotMe name={name} label={name} />
    </>
  );
}

function Content({ hub, phone }: Props) {
  const { evening } = hub;
  if (!evening) return <Between hub={hub} phone={phone} />;
  // A name that is still at a table without this phone was released by the host, and is no longer its own.
  const before = nameIn(evening.id);
  const released = namesAtTables(phone).some((name) => name === before);
  const name = phone.name ?? (released ? null : before);
  if (name !== null && evening.kind === "tournament") return <InTournament name={name} place={phone.place} />;
  if (name !== null && phone.place !== null) return <Seat name={name} place={phone.place} />;
  if (name !== null && !phone.asked) return <Gone evening={evening.id} name={name} />;
  return (
    <>
      <TopBar title={words.value.title} />
      {evening.kind === "tournament" && <LinkButton label={words.value.standings} href="/tournament" />}
      {!phone.asked && <Join hub={hub} phone={phone} />}
    </>
  );
}

function PhonePage() {
  const [hub, phone] = [hubView(), phoneView.value];
  return (
    <main class="page phone-page">
      {hub?.fault && <p class="notice">{say(hub.fault.texts)}</p>}
      {phone?.asked && <Asking name={phone.asked} />}
      {hub && phone && <Content hub={hub} phone={phone} />}
    </main>
  );
}

mount(PhonePage, () => words.value.title);
stayAwake();
