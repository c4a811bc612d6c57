import { useSignal } from "@preact/signals";
import type { Input } from "../../../../api/contract.ts";
import type { HubView } from "../../../../api/hub.ts";
import type { Person } from "../../../../api/person.ts";
import { isHuman, traitsOf } from "../../../../api/person.ts";
import { findNamed } from "../../../../domain/names.ts";
import { portraitOf } from "../../../identity/identity.ts";
import { Dialog } from "../../../kit/controls/dialog.tsx";
import { Icon, IconButton } from "../../../kit/controls/icon.tsx";
import { offerUndo } from "../../../kit/controls/notices.tsx";
import { isHost } from "../../../kit/hub/host.tsx";
import { useLive } from "../../../kit/hub/live.ts";
import { postInOrder } from "../../../kit/hub/request.ts";
import { CupHealth } from "../../../kit/pieces/cup.tsx";
import { cupFor, DeviceIcon, deviceName, paintOf } from "../../../kit/pieces/device.tsx";
import { Figure } from "../../../scene/figure.tsx";
import { DeviceChoice } from "./device-choice.tsx";
import { words } from "./words.ts";

function Editor({ person, onClose }: { person: Person; onClose(): void }) {
  const t = words.value;
  const name = useSignal(person.name);
  const title = useSignal(person.title ?? "");
  const club = useLive("club");
  const roster = club.view.value?.members ?? [];
  const member = isHuman(person) ? findNamed(roster, person.name) : undefined;

  async function change(what: Omit<Input<"POST /api/lobby/change">, "player">): Promise<void> {
    if (await postInOrder("/api/lobby/change", { player: person.name, ...what })) onClose();
  }

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const [to, details] = [name.value, { title: title.value.trim() || null }];
    // Another name of the roster is another person in this seat.
    if (!member || (findNamed(roster, to) ?? member) !== member) return change({ name: to, ...details });
    const saved =
      to === member.name
        ? postInOrder("/api/club/member", { name: to, ...details })
        : postInOrder("/api/club/rename", { name: member.name, to, ...details });
    if (await saved) onClose();
  }

  return (
    <Dialog title={t.edit(person.name)} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <label class="field">
          {t.name}
          <input value={name.value} onInput={(event) => (name.value = event.currentTarget.value)} />
        </label>
        {member && <p class="muted">{t.renameHelp}</p>}
        <label class="field">
          {t.title}
          <input value={title.value} onInput={(event) => (title.value = event.currentTarget.value)} />
        </label>
        <p class="muted">{t.titleHelp}</p>
        <button type="submit" class="primary" disabled={!club.view.value && !club.refusal.value}>
          {t.save}
        </button>
        {person.phone && (
          <button type="button" onClick={() => change({ phone: null })}>
            {t.freePhone}
          </button>
        )}
      </form>
    </Dialog>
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
export function Guest({ hub, person, seat }: { hub: HubView; person: Person; seat: number }) {
  const t = words.value;
  const editing = useSignal(false);
  const { name, device } = person;
  const cup = cupFor(device, hub.cups);
  const title = hub.lobby.rules.titles ? person.title : null;
  const moveTo = (to: number) => postInOrder("/api/lobby/change", { player: name, seat: to });
  return (
    <li class="guest">
      <Figure paint={paintOf(person, hub.cups)} bot={traitsOf(person).automatic} photo={portraitOf(name)} />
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
          <DeviceChoice hub={hub} person={person} />
          <div class="tools reseat">
            <IconButton icon="up" label={t.earlier(name)} disabled={seat === 0} onClick={() => moveTo(seat - 1)} />
            <IconButton
              icon="down"
              label={t.later(name)}
              disabled={seat === hub.lobby.people.length - 1}
              onClick={() => moveTo(seat + 1)}
            />
          </div>
          <div class="tools">
            <IconButton icon="pencil" label={t.edit(name)} onClick={() => (editing.value = true)} />
            <IconButton icon="close" label={t.remove(name)} onClick={() => remove(person, seat)} />
          </div>
        </>
      ) : (
        <p class="throws-with">
          <DeviceIcon device={device} cups={hub.cups} /> {deviceName(device, hub.cups)}
        </p>
      )}
      {editing.value && <Editor person={person} onClose={() => (editing.value = false)} />}
    </li>
  );
}
