import "./by-hand.css";
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Texts } from "../../../../shared/words/language.ts";
import type { HandForm } from "../../../api/by-hand.ts";
import { type OwnFine, originOf } from "../../../api/catalogue.ts";
import type { ClubView, PriceList } from "../../../api/club.ts";
import { findNamed } from "../../../domain/names.ts";
import { newId } from "../../books/enter.tsx";
import { DayField } from "../../books/fields.tsx";
import { BooksPage } from "../../books/page.tsx";
import { Check, Form, type Typed } from "../../kit/controls/form.tsx";
import { notify } from "../../kit/controls/notices.tsx";
import { Question } from "../../kit/controls/sure.tsx";
import { HostOnly } from "../../kit/hub/host.tsx";
import { live } from "../../kit/hub/live.ts";
import { get, tryPost } from "../../kit/hub/request.ts";
import { say } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";
import { type Counts, Player } from "./player.tsx";
import { words } from "./words.ts";

const evening = new URLSearchParams(location.search).get("evening") || undefined;
const channel = live("club");
const title = () => (evening ? words.value.correcting(Number(evening)) : words.value.title);

const gamesOf = (players: readonly { lost: number }[]) => players.reduce((sum, { lost }) => sum + lost, 0);
const textOf = ({ prices, fines }: PriceList) => JSON.stringify([prices, fines]);

function typedOf({ players }: HandForm): Counts[] {
  const all = gamesOf(players);
  return players.map(({ games = all, ...player }) => ({ ...player, missed: all - games }));
}

function EveningForm({ club, old }: { club: ClubView; old?: HandForm }) {
  const t = words.value;
  const id = useRef(newId()).current;
  const guest = useRef<HTMLInputElement>(null);
  /** Whoever is tapped off by a slip keeps their figures. */
  const typed = useSignal(old ? typedOf(old) : []);
  const away = useSignal<readonly string[]>([]);
  const todaysPrices = useSignal(false);
  const dayTaken = useSignal<{ refusal: Texts; fields: Typed }>();
  const players = typed.value.filter(({ name }) => !away.value.includes(name));
  const games = gamesOf(players);
  const list = old && !todaysPrices.value ? old : club;
  const roster = [...club.members].sort((a, b) => Number(a.guest) - Number(b.guest) || a.name.localeCompare(b.name));
  const names = [...new Set([...roster, ...typed.value].map(({ name }) => name))];

  function setThere(name: string, isThere: boolean): void {
    away.value = isThere ? away.value.filter((one) => one !== name) : [...away.value, name];
    if (!findNamed(typed.value, name))
      typed.value = [...typed.value, { name, lost: 0, halves: 0, offences: {}, own: {}, rounds: 0, missed: 0 }];
  }
  /** The evening may be from another laptop, whose fines had other ids. */
  function choosePrices(today: boolean): void {
    const { fines } = today || !old ? club : old;
    const idOf = (fine: OwnFine) => list.fines.find((one) => originOf(one) === originOf(fine))?.id ?? 0;
    typed.value = typed.value.map((player) => ({
      ...player,
      own: Object.fromEntries(fines.map((fine) => [fine.id, player.own[idOf(fine)] ?? 0])),
    }));
    todaysPrices.value = today;
  }
  function change(changed: Counts): void {
    typed.value = typed.value.map((one) => (one.name === changed.name ? changed : one));
  }
  function addGuest(event: Event): void {
    event.preventDefault();
    const name = guest.current?.value.trim();
    if (name) setThere(findNamed([...typed.value, ...club.people], name)?.name ?? name, true);
    if (guest.current) guest.current.value = "";
  }
  async function save(fields: Typed, second: boolean): Promise<void> {
    const answer = await tryPost("/api/by-hand", {
      ...{ evening, id, second, todaysPrices: todaysPrices.value },
      day: fields.day ?? "",
      absences: "absences" in fields,
      players: players.map(({ missed, own, ...player }) => ({
        ...player,
        games: missed > 0 ? Math.max(player.lost, games - missed) : undefined,
        own: Object.fromEntries(list.fines.map((fine) => [fine.id, own[fine.id] ?? 0])),
      })),
    });
    if (answer.ok) location.replace(`/tab?evening=${answer.value.evening}`);
    else if (answer.error.code === "dayTaken") dayTaken.value = { refusal: answer.error, fields };
    else notify(answer.error);
  }
  const taken = dayTaken.value;

  return (
    <Form class="stack by-hand" onSubmit={(fields) => save(fields, false)}>
      <section class="card stack">
        <DayField label={t.day} day={old?.day} />
        <h2>{t.who}</h2>
        <div class="row">
          {names.map((name) => {
            const isThere = players.some((player) => player.name === name);
            return (
              <button key={name} type="button" aria-pressed={isThere} onClick={() => setThere(name, !isThere)}>
                {name}
              </button>
            );
          })}
        </div>
        <div class="row">
          <input
            ref={guest}
            class="grow"
            aria-label={t.guest}
            placeholder={t.guest}
            autocomplete="off"
            onKeyDown={(event) => event.key === "Enter" && addGuest(event)}
          />
          <button type="button" onClick={addGuest}>
            {t.add}
          </button>
        </div>
      </section>
      {players.length > 0 && (
        <section class="card stack">
          <h2>{t.lostHeading}</h2>
          <ul class="lines">
            {players.map((player) => (
              <Player key={player.name} {...{ player, list, games }} onChange={change} />
            ))}
          </ul>
          {list.fines.some(({ trigger }) => trigger === "absence") && (
            <Check label={t.absences} name="absences" defaultChecked={old?.absences ?? true} />
          )}
          {old && textOf(old) !== textOf(club) && <Check label={t.todaysPrices} onTick={choosePrices} />}
          <p role="status">{t.sum(players.length, games)}</p>
          <button type="submit" class="primary" disabled={players.length < 2}>
            {old ? t.saveCorrection : t.save}
          </button>
        </section>
      )}
      {taken && (
        <Question title={t.second} onYes={() => save(taken.fields, true)} onClose={() => (dayTaken.value = undefined)}>
          <p>
            {say(taken.refusal)} {t.secondSure}
          </p>
        </Question>
      )}
    </Form>
  );
}

function Correction({ club, id }: { club: ClubView; id: string }) {
  const old = useSignal<HandForm>();
  useEffect(() => void get("/api/by-hand/:id", { id }).then((form) => (old.value = form)), [id]);
  return old.value ? <EveningForm club={club} old={old.value} /> : null;
}

function ByHand() {
  const club = channel.view.value;
  return (
    <BooksPage title={title()} refusal={channel.refusal.value}>
      <HostOnly>{club && (evening ? <Correction club={club} id={evening} /> : <EveningForm club={club} />)}</HostOnly>
    </BooksPage>
  );
}

mount(ByHand, title);
