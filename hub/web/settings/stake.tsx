import { MAX_PRICE_CENTS } from "../../api/catalogue.ts";
import { type ClubView, USUAL_PRICES } from "../../api/club.ts";
import { stakeOf } from "../../domain/stake.ts";
import { EuroField } from "../books/fields.tsx";
import { Choice } from "../kit/controls/choice.tsx";
import { postInOrder } from "../kit/hub/request.ts";
import { wordsIn } from "../kit/language.ts";

const words = wordsIn({
  de: {
    title: "Worum spielt ihr?",
    stakes: { round: "Eine Runde", money: "Geld", honour: "Die Ehre" },
    round: "Wer ein Spiel verliert, gibt einen aus.",
    honour: "Ein verlorenes Spiel kostet nichts.",
    price: "Wer ein Spiel verliert, zahlt in Euro",
    fine: "Runde des Verlierers",
  },
  en: {
    title: "What do you play for?",
    stakes: { round: "A round", money: "Money", honour: "Honour" },
    round: "Who loses a game buys a round.",
    honour: "A lost game costs nothing.",
    price: "Who loses a game pays, in euros",
    fine: "The loser’s round",
  },
});

/** What a lost game costs, which the display announces and the tab charges. */
export function Stake({ club }: { club: ClubView }) {
  const t = words.value;
  const { cents, round } = stakeOf(club);
  const holds = { round, money: cents > 0, honour: !round && cents === 0 };
  const chosen = (["round", "money", "honour"] as const).filter((stake) => holds[stake]);
  const choose = (stake: keyof typeof holds) =>
    chosen.join() === stake ||
    postInOrder("/api/club/stake", {
      cents: stake === "money" ? club.prices.game || USUAL_PRICES.game : 0,
      round: stake === "round" ? t.fine : null,
    });
  return (
    <section class="card stack">
      <h2>{t.title}</h2>
      <Choice label={t.title} names={t.stakes} chosen={chosen} onChoose={choose} />
      {holds.round && <p>{t.round}</p>}
      {holds.honour && <p>{t.honour}</p>}
      {holds.money && (
        <EuroField
          label={t.price}
          cents={club.prices.game}
          most={MAX_PRICE_CENTS}
          onSave={(game) => postInOrder("/api/club/prices", { game })}
        />
      )}
    </section>
  );
}
