import { useSignal } from "@preact/signals";
import { DialogButton } from "../../kit/controls/dialog.tsx";
import { Check } from "../../kit/controls/form.tsx";
import { isHost } from "../../kit/hub/host.tsx";
import { download } from "../../kit/hub/request.ts";
import { language } from "../../kit/language.ts";
import { words } from "../words.ts";

function Order({ season }: { season: number }) {
  const t = words.value;
  const accounts = useSignal(false);
  const state = useSignal<"making" | "made">();
  async function make(): Promise<void> {
    state.value = "making";
    const path = accounts.value ? "/api/yearbook/with-accounts" : "/api/yearbook";
    state.value = (await download(path, { season, language: language.value })) ? "made" : undefined;
  }
  return (
    <>
      <p>{t.yearbookHelp}</p>
      {isHost.value && <Check label={t.accounts} onTick={(ticked) => (accounts.value = ticked)} />}
      <button type="button" class="primary" disabled={state.value === "making"} onClick={make}>
        {t.make}
      </button>
      <p role="status">{state.value && t[state.value]}</p>
    </>
  );
}

/** For the season that is shown, or else the latest. */
export function YearbookButton({ seasons, season }: { seasons: readonly number[]; season: number }) {
  const { yearbook } = words.value;
  const year = seasons.includes(season) ? season : (seasons[0] ?? season);
  return (
    <DialogButton label={yearbook} title={`${yearbook} ${year}`} class="primary">
      <Order season={year} />
    </DialogButton>
  );
}
