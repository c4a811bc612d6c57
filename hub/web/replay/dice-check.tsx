import "./panels.css";
import { useState } from "preact/hooks";
import { checkEvening, checkTable, type EveningCheck, type TableCheck } from "../../../shared/record/check.ts";
import type { EveningTables } from "../../api/replay.ts";
import { Button } from "../kit/controls/button.tsx";
import { notify } from "../kit/controls/notices.tsx";
import { inFours } from "../kit/figures.ts";
import { addressOf } from "../kit/hub/address.ts";
import { tryGet, UNREACHABLE } from "../kit/hub/request.ts";
import { language } from "../kit/language.ts";
import { useLater } from "../kit/later.ts";
import { witnessed } from "./witness.ts";
import { words } from "./words.ts";

type Checked = EveningCheck & { readonly seenHere: boolean };

async function recompute(listed: EveningTables): Promise<Checked | undefined> {
  const checks: TableCheck[] = [];
  for (const { id } of listed.tables) {
    const record = await fetch(addressOf("/api/evenings/:id/record", { id: listed.id, table: id }))
      .then((response) => (response.ok ? response.text() : undefined))
      .catch(() => undefined);
    if (record === undefined) {
      notify(UNREACHABLE);
      return undefined;
    }
    checks.push(checkTable(id, record, language.peek()));
  }
  const seen = witnessed(listed);
  return { ...checkEvening(seen ?? listed.fingerprint, checks), seenHere: seen !== undefined };
}

function Finding({ check }: { check: Checked }) {
  const t = words.value;
  const { fingerprint, tables, seenHere } = check;
  const sum = (key: "proved" | "unproved" | "voided") => tables.reduce((total, table) => total + table[key], 0);
  const bad = tables.find((table) => table.fingerprint !== fingerprint);
  if (bad) {
    return (
      <>
        <p class="dice-finding dice-bad">✗ {t.bad}</p>
        <p>{bad.error ? `${t.refusedAt(bad.table, bad.error.line)} ${bad.error.message}` : t.otherSeed}</p>
      </>
    );
  }
  return (
    <>
      <p class="dice-finding">✓ {check.verified ? t.allGood : t.rolledGood}</p>
      <p>
        {t.counts(sum("proved"), sum("voided"))} {!check.verified && t.typed(sum("unproved"))}
      </p>
      <p>
        <b>{t.fingerprint}</b>
        <code class="dice-fingerprint">{inFours(fingerprint)}</code>
        {seenHere ? t.seenHere : t.compare}
      </p>
    </>
  );
}

/** One button, for a closed evening whose dice the hub saw. The browser does the sums, so the hub cannot simply say that all is well. */
export function DiceCheck({ evening }: { evening: string }) {
  const t = words.value;
  const [busy, setBusy] = useState(false);
  const [check, setCheck] = useState<Checked>();
  const answer = useLater(() => tryGet("/api/evenings/:id/tables", { id: evening }), [evening]);
  if (!answer?.ok || !answer.value.rolled) return null;
  const run = async () => {
    setBusy(true);
    setCheck(await recompute(answer.value));
    setBusy(false);
  };
  return (
    <section class="card stack">
      <Button label={busy ? t.checking : t.check} class="primary" disabled={busy} onClick={run} />
      <div class="stack" role="status">
        {check ? <Finding check={check} /> : <p class="muted">{t.checkHow}</p>}
      </div>
    </section>
  );
}
