import "./seat.css";
import type { Ceremony, TableView } from "../../api/table.ts";
import { CEREMONIES } from "../../api/table.ts";
import type { Asker } from "../kit/hub/request.ts";
import { post } from "../kit/hub/request.ts";
import { peopleAt } from "../kit/pieces/people.ts";
import { words } from "./words.ts";

interface Props {
  table: TableView;
  /** The host's by default. */
  credentials?: Asker;
}

export function CeremonyBanner({ table: { wig } }: Props) {
  return wig?.on ? (
    <p class={`ceremony-banner ${wig.ceremony}`} role="status">
      {words.value.ceremonies[wig.ceremony]}
    </p>
  ) : null;
}

/** A Sangesrunde lasts until the game ends; only the host can cut it short. */
export function WigButtons({ table, credentials, onDone }: Props & { onDone?(): void }) {
  const t = words.value;
  const { place, wig, position } = table;
  if (!wig?.on && !peopleAt(table).some(({ name }) => name === position.widow))
    return <p class="muted">{t.widowGone}</p>;
  const set = async (ceremony: Ceremony | null) => {
    if (await post("/api/tables/:place/wig", { place, ceremony }, credentials)) onDone?.();
  };
  const choices = wig?.on ? (wig.ceremony === "song" && credentials ? [] : [null]) : CEREMONIES;
  return (
    <>
      {choices.map((ceremony) => (
        <button key={ceremony} type="button" onClick={() => set(ceremony)}>
          {ceremony ? t.wigOn[ceremony] : t.wigOff}
        </button>
      ))}
    </>
  );
}
