import { MAX_PRICE_CENTS } from "../../../api/catalogue.ts";
import { type ClubView, ITEMS } from "../../../api/club.ts";
import { LIMITS } from "../../../api/limits.ts";
import { ITEM_NAMES } from "../../../domain/club-words.ts";
import { debtText } from "../../books/debt.tsx";
import { EuroField } from "../../books/fields.tsx";
import { BooksPage } from "../../books/page.tsx";
import { Line } from "../../books/parts.tsx";
import { DialogButton } from "../../kit/controls/dialog.tsx";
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
          <Line key={fine.id} name={fine.name} details={t.triggers[fine.trigger]}>
            <span class="sum">{debtText(fine.cents, Number(fine.round)) || euros(0)}</span>
            {isHost.value && (
              <DialogButton icon="pencil" label={t.edit(fine.name)} title={fine.name}>
                <Edit fine={fine} />
              </DialogButton>
            )}
          </Line>
        ))}
      </ul>
      {isHost.value && fines.length < LIMITS.ownFines && (
        <DialogButton label={t.add} class="primary no-print">
          <Edit />
        </DialogButton>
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
    </BooksPage>
  );
}

mount(Fines, () => words.value.title);
