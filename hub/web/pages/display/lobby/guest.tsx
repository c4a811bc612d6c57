import type { Input } from "../../../../api/contract.ts";
import type { LobbyView } from "../../../../api/hub.ts";
import { isHuman, labelOf, type Person, traitsOf } from "../../../../api/person.ts";
import { findNamed } from "../../../../domain/names.ts";
import { portraitOf } from "../../../identity/identity.ts";
import { Button } from "../../../kit/controls/button.tsx";
import { DialogButton, useClose } from "../../../kit/controls/dialog.tsx";
import { Field, Form, type Typed } from "../../../kit/controls/form.tsx";
import { Icon, IconButton } from "../../../kit/controls/icon.tsx";
import { offerUndo } from "../../../kit/controls/notices.tsx";
import { isHost } from "../../../kit/hub/host.tsx";
import { useLive } from "../../../kit/hub/live.ts";
import { postInOrder } from "../../../kit/hub/request.ts";
import { CupHealth } from "../../../kit/pieces/cup.tsx";
import { cupFor, DeviceIcon, deviceName, paintOf } from "../../../kit/pieces/device.tsx";
import { Figure } from "../../../scene/figure.tsx";
import { DeviceChoice } from "../../../seat/device-choice.tsx";
import { words } from "./words.ts";

function Editor({ person }: { person: Person }) {
  const t = words.value;
  const close = useClose();
  const club = useLive("club");
  const roster = club.view.value?.members ?? [];
  const member = isHuman(person) ? findNamed(roster, person.name) : undefined;

  async function change(what: Omit<Input<"POST /api/lobby/change">, "player">): Promise<void> {
    if (await postInOrder("/api/lobby/change", { player: person.name, ...what })) close();
  }

  async function save({ name: to = "", title = "" }: Typed): Promise<void> {
    const details = { title: title.trim() || null };
    // Another name of the roster is another person in this seat.
    if (!member || (findNamed(roster, to) ?? member) !== member) return change({ name: to, ...details });
    const saved =
      to === member.name
        ? postInOrder("/api/club/member", { name: to, ...details })
        : postInOrder("/api/club/rename", { name: member.name, to, ...details });
    if (await saved) close();
  }

  return (
    <Form onSubmit={save}>
      <Field label={t.name} name="name" defaultValue={person.name} />
      {member && <p class="muted">{t.renameHelp}</p>}
      <Field label={t.title} name="title" defaultValue={person.title ?? ""} />
      <p class="muted">{t.titleHelp}</p>
      <Button label={t.save} class="primary" disabled={!club.view.value && !club.refusal.value} />
      {person.phone && <Button label={t.freePhone} onClick={() => change({ phone: null })} />}
    </Form>
  );
}

async function remove({ name, title, device }: Person, seat: number): Promise<void> {
  if (!(await postInOrder("/api/lobby/remove", { player: name }))) return;
  offerUndo(words.value.removed(name), async () => {
    if (await postInOrder("/api/lobby/add", { name, title, device }))
      await postInOrder("/api/lobby/change", { player: name, seat });
  });
}

/** One line of the seating list. Only the host can change it. */
export function Guest({ lobby: { people, rules }, person, seat }: { lobby: LobbyView; person: Person; seat: number }) {
  const t = words.value;
  const { name, device } = person;
  const cup = cupFor(device);
  const title = rules.titles ? person.title : null;
  const others = people
    .filter((other) => other !== person)
    .map((other) => ({ ...other, label: labelOf(rules, other) }));
  const moveTo = (to: number) => postInOrder("/api/lobby/change", { player: name, seat: to });
  return (
    <li class="row guest">
      <Figure paint={paintOf(person)} bot={traitsOf(person).automatic} photo={portraitOf(name)} />
      <div class="called">
        <b dir="auto">{title ?? name}</b>
        <span class="muted">
          {title && isHost.value && <bdi>{name}</bdi>}
          {cup && !cup.virtual && <CupHealth cup={cup} />}
          {person.phone && <Icon name="phone" />}
          {traitsOf(person).onPhone && !person.phone && t.scanNow}
          {traitsOf(person).typed && isHost.value && (
            <a href="/keypad" target="keypad">
              {t.openKeypad}
            </a>
          )}
        </span>
      </div>
      {isHost.value ? (
        <>
          <DeviceChoice
            inLobby
            label={t.deviceOf(name)}
            device={device}
            others={others}
            onChoose={(to) => postInOrder("/api/lobby/change", { player: name, device: to })}
          />
          <div class="tools reseat">
            <IconButton icon="up" label={t.earlier(name)} disabled={seat === 0} onClick={() => moveTo(seat - 1)} />
            <IconButton
              icon="down"
              label={t.later(name)}
              disabled={seat === people.length - 1}
              onClick={() => moveTo(seat + 1)}
            />
          </div>
          <div class="tools">
            <DialogButton icon="pencil" label={t.edit(name)}>
              <Editor person={person} />
            </DialogButton>
            <IconButton icon="close" label={t.remove(name)} onClick={() => remove(person, seat)} />
          </div>
        </>
      ) : (
        <p class="throws-with">
          <DeviceIcon device={device} /> {deviceName(device)}
        </p>
      )}
    </li>
  );
}
