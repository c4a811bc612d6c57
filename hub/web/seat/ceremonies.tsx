import "./seat.css";
import { CEREMONIES, type Ceremony } from "../../api/table.ts";
import { Button } from "../kit/controls/button.tsx";
import { post } from "../kit/hub/request.ts";
import { peopleAt } from "../scene/table.ts";
import type { AtTable } from "./controls.ts";
import { words } from "./words.ts";

export function CeremonyBanner({ table: { wig } }: AtTable) {
  return wig?.on ? (
    <p class={`ceremony-banner ${wig.ceremony}`} role="status">
      {words.value.ceremonies[wig.ceremony]}
    </p>
  ) : null;
}

/** A Sangesrunde lasts until the game ends; only the host can cut it short. */
export function WigButtons({ table, credentials, onDone }: AtTable & { onDone?(): void }) {
  const t = words.value;
  const { place, wig, position } = table;
  if (!wig?.on && !peopleAt(table).some(({ name }) => name === position.widow))
    return <p class="muted">{t.widowGone}</p>;
  const set = async (ceremony: Ceremony | null) => {
    if (await post("/api/tables/:place/wig", { place, ceremony }, credentials)) onDone?.();
  };
  const choices = wig?.on ? (wig.ceremony === "song" && credentials ? [] : [null]) : CEREMONIES;
  return choices.map((ceremony) => (
    <Button key={ceremony} label={ceremony ? t.wigOn[ceremony] : t.wigOff} onClick={() => set(ceremony)} />
  ));
}
