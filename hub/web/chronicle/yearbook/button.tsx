import { useSignal } from "@preact/signals";
import { Dialog } from "../../kit/controls/dialog.tsx";
import { isHost } from "../../kit/hub/host.tsx";
import { download } from "../../kit/hub/request.ts";
import { language } from "../../kit/language.ts";
import { words } from "../words.ts";

function Order({ season, onClose }: { season: number; onClose(): void }) {
  const t = words.value;
  const accounts = useSignal(false);
  const state = useSignal<"making" | "made">();
  async function make(): Promise<void> {
    state.value = "making";
    const path = accounts.value ? "/api/yearbook/with-accounts" : "/api/yearbook";
    state.value = (await download(path, { season, language: language.value })) ? "made" : undefined;
  }
  return (
    <Dialog title={`${t.yearbook} ${season}`} onClose={onClose}>
      <p>{t.yearbookHelp}</p>
      {isHost.value && (
        <label class="check">
          <input type="checkbox" checked={accounts} onChange={() => (accounts.value = !accounts.value)} />
          {t.accounts}
        </label>
      )}
      <button type="button" class="primary" disabled={state.value === "making"} onClick={make}>
        {t.make}
      </button>
      <p role="status">{state.value && t[state.value]}</p>
    </Dialog>
  );
}

/** For the season that is shown, or else the latest. */
export function YearbookButton({ seasons, season }: { seasons: readonly number[]; season: number }) {
  const open = useSignal(false);
  const [latest = season] = seasons;
  return (
    <>
      <button type="button" class="primary" onClick={() => (open.value = true)}>
        {words.value.yearbook}
      </button>
      {open.value && <Order season={seasons.includes(season) ? season : latest} onClose={() => (open.value = false)} />}
    </>
  );
}
