// What changes while a tournament runs: who plays, what they are called, and how many stages there are.

import { useSignal } from "@preact/signals";
import type { TournamentView } from "../../../api/tournament.ts";
import { entrantLabel, MAX_STAGES } from "../../../api/tournament-setup.ts";
import { entryTerms, withoutTable } from "../../../domain/late-entry.ts";
import { Button } from "../../kit/controls/button.tsx";
import { DialogButton } from "../../kit/controls/dialog.tsx";
import { Sure } from "../../kit/controls/sure.tsx";
import { post } from "../../kit/hub/request.ts";
import { NameForm } from "../../seat/name-form.tsx";
import { words } from "../../tournament/words.ts";
import { usePlayerField } from "./player-field.tsx";

interface Props {
  view: TournamentView;
}

function termsText(view: TournamentView, player: string): string | undefined {
  const terms = entryTerms(view, player);
  return terms && words.value.terms(words.value.strikeCount(terms.strikes), terms.table?.place);
}

function Latecomers({ view }: Props) {
  const t = words.value;
  const { setup, standings } = view;
  const terms = termsText(view, "");
  /** Whom this dialog has entered last, and on which terms. Those of the next latecomer wait until one is typed. */
  const entered = useSignal<string>();
  const waiting = withoutTable(view);
  const out = standings.flatMap(({ player, place }) => (place === null && !waiting.includes(player) ? player : []));

  async function enter(player: string, name = player) {
    const { strikes = 0, table } = entryTerms(view, player) ?? {};
    const done = await post("/api/tournament/enter", { name, strikes });
    if (done) entered.value = t.entered(entrantLabel(setup, done.name), t.strikeCount(strikes), table?.place);
    return done;
  }
  return (
    <fieldset class="stack mend" onInput={() => (entered.value = undefined)}>
      <legend>{t.latecomers}</legend>
      <p role="status" class={entered.value ? "entered" : "muted"}>
        {entered.value ?? (terms ? `${t.fairShare(setup.strikesEach)} ${terms}` : t.tooLate)}
      </p>
      {terms && <NameForm label={t.latecomer} action={t.enter} onName={(name) => enter("", name)} />}
      {out.map((player) => {
        const question = termsText(view, player);
        const label = t.bringBack(entrantLabel(setup, player));
        return question && <Sure key={player} label={label} question={question} onYes={() => enter(player)} />;
      })}
      {waiting.map((player) => (
        <p key={player} class="row">
          <span class="grow">
            {(view.stages.length < setup.stages ? t.waits : t.noStageLeft)(entrantLabel(setup, player))}
          </span>
          <Button
            label={t.takeBackEntry}
            class="quiet"
            onClick={() => post("/api/tournament/withdraw", { player }).then(() => (entered.value = undefined))}
          />
        </p>
      ))}
    </fieldset>
  );
}

function Rename({ view: { setup } }: Props) {
  const t = words.value;
  const names = setup.entrants.map(({ name }) => name);
  const { player, field, clear } = usePlayerField(t.misspelt, names, setup);
  async function rename(name: string): Promise<unknown> {
    const done = await post("/api/tournament/rename", { player, name });
    if (done) clear();
    return done;
  }
  return (
    <fieldset class="stack mend">
      <legend>{t.rename}</legend>
      {field}
      <NameForm label={t.rightName} action={t.correctName} disabled={!player} onName={rename} />
    </fieldset>
  );
}

function Stages({ view: { setup, stages } }: Props) {
  const t = words.value;
  const plan = (count: number) => post("/api/tournament/stages", { stages: count });
  return (
    <fieldset class="stack mend">
      <legend>{t.stageOf(stages.length, setup.stages)}</legend>
      <div class="answers">
        <Button label={t.dropStage} disabled={setup.stages <= stages.length} onClick={() => plan(setup.stages - 1)} />
        <Button label={t.addStage} disabled={setup.stages >= MAX_STAGES} onClick={() => plan(setup.stages + 1)} />
      </div>
    </fieldset>
  );
}

export function Changes({ view, finalsDrawn }: Props & { finalsDrawn: boolean }) {
  return (
    <DialogButton class="quiet" label={words.value.changes}>
      {!finalsDrawn && <Stages view={view} />}
      {!finalsDrawn && <Latecomers view={view} />}
      <Rename view={view} />
    </DialogButton>
  );
}
