import { fingerprintOf } from "../../../shared/proof.ts";
import type { EveningCheck } from "../../../shared/record/check.ts";
import { checkEvening, checkTable } from "../../../shared/record/check.ts";
import { refuse } from "../../api/problems.ts";
import type { EveningTables, Replay, RoundList } from "../../api/replay.ts";
import type { History, JournalSource, TableHistory } from "../../play/evening/history.ts";
import { readHistory, stampOf } from "../../play/evening/history.ts";
import { serveJobs } from "../../runtime/workers.ts";
import { recordOf } from "./export.ts";
import { replayOf, roundsOf } from "./rounds.ts";

/** The evening that was read last, since one request about it is mostly followed by more. */
let last: { key: string; history: History; check?: EveningCheck } | undefined;

function eveningAt(source: JournalSource) {
  const key = `${source.id} ${stampOf(source)}`;
  if (last?.key !== key) last = { key, history: readHistory(source) };
  return last;
}

interface OneTable {
  readonly source: JournalSource;
  /** Without it, the evening's first table, which on a club's evening is the only one. */
  readonly table: string | undefined;
}

function tableAt({ source, table: id }: OneTable): { history: History; table: TableHistory } {
  const { history } = eveningAt(source);
  const table = history.tables.find((each) => id === undefined || each.id === id);
  if (!table) throw refuse("noTable");
  return { history, table };
}

export const JOBS = {
  tables(source: JournalSource): EveningTables {
    const { header, closed, tables } = eveningAt(source).history;
    const listed = tables.map(({ id, place }) => ({ id, place }));
    const rolled = tables.some(({ rolls }) => rolls.length > 0);
    return { id: header.id, uid: header.uid, closed, fingerprint: fingerprintOf(header.seed), rolled, tables: listed };
  },

  record(asked: OneTable): { name: string; text: string } {
    const { history, table } = tableAt(asked);
    const name = `${history.header.id}${history.tables.length > 1 ? `-${table.id}` : ""}.txt`;
    return { name, text: recordOf(history, table) };
  },

  rounds(asked: OneTable): RoundList {
    const { history, table } = tableAt(asked);
    return roundsOf(history.header.rules, table);
  },

  check(source: JournalSource): EveningCheck {
    const evening = eveningAt(source);
    const { history } = evening;
    if (!history.closed) throw refuse("stillOpen");
    const checked = (table: TableHistory) => checkTable(table.id, recordOf(history, table));
    evening.check ??= checkEvening(fingerprintOf(history.header.seed), history.tables.map(checked));
    return evening.check;
  },

  replay(asked: OneTable & { entry: number | undefined }): { place: number; replay: Replay } {
    const { history, table } = tableAt(asked);
    const replay = replayOf(history.header.rules, table, asked.entry);
    if (!replay) throw refuse("noRound");
    return { place: table.place, replay };
  },
};

export default serveJobs(JOBS);
