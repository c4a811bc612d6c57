import { signal } from "@preact/signals";
import type { OwnFine } from "../../../api/catalogue.ts";
import { MAX_PRICE_CENTS } from "../../../api/catalogue.ts";
import { type ClubView, ITEMS } from "../../../api/club.ts";
import { LIMITS } from "../../../api/limits.ts";
import { ITEM_NAMES } from "../../../domain/club-words.ts";
import { debtText } from "../../books/debt.tsx";
import { EuroField } from "../../books/euro-field.tsx";
import { BooksPage } from "../../books/page.tsx";
import { IconButton } from "../../kit/controls/icon.tsx";
import { euros } from "../../kit/figures.ts";
import { isHost } from "../../kit/hub/host.tsx";
import { live } from "../../kit/hub/live.ts";
import { post } from "../../kit/hub/request.ts";
import { language } from "../../kit/language.ts";
import { mount } from "../../kit/mount.tsx";
import { Stake } from "../../settings/stake.tsx";
import { Edit } from "./edit.tsx";
import { words } from "./words.ts";

const club = live("club");
const editing = signal<{ fine?: OwnFine }>();

function Prices({ prices }: ClubView) {
  const t = words.value;
  const names = ITEM_NAMES[language.value];
  return (
    <section class="card stack">
      <h2>{t.prices}</h2>
      <p class="muted">{t.pricesHelp}</p>
      <div class="fields">
        {ITEMS.filter((item) => item !== "game" || !isHost.value).map((item) =>
          isHost.value ? (
            <EuroField
              key={item}
              label={names[item]}
              cents={prices[item]}
              most={MAX_PRICE_CENTS}
              onSave={(cents) => post("/api/club/prices", { [item]: cents })}
            />
          ) : (
            <p key={item}>
              {names[item]} <b class="sum">{euros(prices[item])}</b>
            </p>
          ),
        )}
      </div>
    </section>
  );
}

function Catalogue({ fines }: ClubView) {
  const t = words.value;
  return (
    <section class="card stack">
      <h2>{t.own}</h2>
      {fines.length === 0 && <p class="muted">{t.none}</p>}
      <ul class="lines">
        {fines.map((fine) => (
          <li key={fine.id}>
            <div class="grow">
              <strong>{fine.name}</strong>
              <p class="muted">{t.triggers[fine.trigger]}</p>
            </div>
            <span class="sum">{debtText(fine.cents, Number(fine.round)) || euros(0)}</span>
            {isHost.value && (
              <IconButton icon="pencil" label={t.edit(fine.name)} onClick={() => (editing.value = { fine })} />
            )}
          </li>
        ))}
      </ul>
      {isHost.value && fines.length < LIMITS.ownFines && (
        <button type="button" class="primary no-print" onClick={() => (editing.value = {})}>
          {t.add}
        </button>
      )}
    </section>
  );
}

function Fines() {
  const view = club.view.value;
  return (
    <BooksPage title={words.value.title} refusal={club.refusal.value}>
      {view && isHost.value && <Stake club={view} />}
      {view && <Prices {...view} />}
      {view && <Catalogue {...view} />}
      {editing.value && <Edit fine={editing.value.fine} onClose={() => (editing.value = undefined)} />}
    </BooksPage>
  );
}

mount(Fines, () => words.value.title);
