import "./cups.css";
import type { CupStatus, SeatOffer } from "../../api/cups.ts";
import { Button } from "../kit/controls/button.tsx";
import { post } from "../kit/hub/request.ts";
import { CupIcon } from "../kit/pieces/cup.tsx";
import { ourCups } from "./our-cups.ts";
import { words } from "./words.ts";

function Offer({ offer, cup }: { offer: SeatOffer; cup: CupStatus }) {
  const t = words.value;
  const answer = (accept: boolean) => post("/api/cups/offer", { id: cup.id, accept });
  const [asks, yes] =
    "takers" in offer
      ? [t.offersItself(cup.name, offer.takers.join(", ")), t.takeIt]
      : offer.seated
        ? [t.asksToSwap(offer.owner), t.takeIt]
        : [t.asksToJoin(offer.owner), t.seat];
  return (
    <div class="card row cup-offer" role="status">
      <CupIcon colour={cup.colour} />
      <p class="grow">{asks}</p>
      <div class="row">
        <Button label={t.notNow} class="quiet" onClick={() => answer(false)} />
        <Button label={yes} class="primary" onClick={() => answer(true)} />
      </div>
    </div>
  );
}

/** The cups that were switched on and wait for the host's answer. Nobody else sees them. */
export function CupOffers({ floating }: { floating?: boolean }) {
  const { offers = [], cups = [] } = ourCups.value ?? {};
  if (offers.length === 0) return null;
  return (
    <div class={floating ? "stack floating-offers" : "stack"}>
      {offers.slice(0, floating ? 1 : undefined).map((offer) => (
        <Offer key={offer.cup} offer={offer} cup={cups.find(({ id }) => id === offer.cup) as CupStatus} />
      ))}
    </div>
  );
}
