import { euros } from "../../../kit/figures.ts";
import { useLive } from "../../../kit/hub/live.ts";
import { words } from "./words.ts";

/** Where the last evening can be read up and paid for. */
export function LastEvening({ id }: { id: string }) {
  const t = words.value;
  return (
    <nav class="row" aria-label={t.lastEvening}>
      <a class="button" href="/tab">
        {t.tab}
      </a>
      <a class="button" href={`/newspaper?evening=${id}`}>
        {t.newspaper}
      </a>
      <a class="button" href="/chronicle">
        {t.chronicle}
      </a>
    </nav>
  );
}

/** Who owes what, chalked up on a display that has just seen the evening close. */
export function Reckoning({ id }: { id: string }) {
  const t = words.value;
  const tab = useLive("tab", { evening: id }).view.value;
  const owing = tab?.rows.filter(({ due }) => due > 0).sort((a, b) => b.due - a.due);
  return (
    <section class="slate stack reckoning">
      <h2>{owing?.length === 0 ? t.allPaid : t.payUp}</h2>
      <ul>
        {owing?.map(({ name, label, due }) => (
          <li key={name}>
            <bdi>{label}</bdi> <b>{euros(due)}</b>
          </li>
        ))}
      </ul>
      <LastEvening id={id} />
    </section>
  );
}
