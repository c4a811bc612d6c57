import "./cups.css";
import type { CupStatus } from "../../api/cups.ts";
import type { HubView } from "../../api/hub.ts";
import { cupOf } from "../../api/person.ts";
import { chargeOf, lastsEvening } from "../../domain/charge.ts";
import { CupIcon } from "../kit/pieces/cup.tsx";
import { words } from "./words.ts";

function Named({ cup }: { cup: CupStatus }) {
  return (
    <>
      <CupIcon colour={cup.colour} /> <bdi>{cup.owner ? `${cup.name} (${cup.owner})` : cup.name}</bdi>
    </>
  );
}

/** Of the cups that are switched on or have a seat, it names each that cannot play or will not last the evening. */
export function CupWarnings({ hub: { cups, lobby } }: { hub: HubView }) {
  const t = words.value;
  const here = cups.filter((cup) => cup.online || lobby.people.some((person) => cupOf(person) === cup.id));
  const old = here.filter(({ protocol }) => protocol === "older");
  const short = here.flatMap((cup) => {
    const charge = chargeOf(cup);
    return charge && !lastsEvening(charge) ? { cup, ...charge } : [];
  });
  return (
    <>
      {old.length > 0 && (
        <div class="cup-warning" role="status">
          <b>
            {t.cannotPlay(old.length)} <a href="/add-cup">{t.flashIt}</a>
          </b>
          {old.map((cup) => (
            <p key={cup.id}>
              <Named cup={cup} />
            </p>
          ))}
        </div>
      )}
      {short.length > 0 && (
        <div class="cup-warning" role="status">
          <b>{t.willNotLast(short.length)}</b>
          {short.map(({ cup, percent, hours }) => (
            <p key={cup.id}>
              <Named cup={cup} />: {!cup.online && t.lastly} {percent}&nbsp;%, {t.hoursLeft(hours)}
            </p>
          ))}
        </div>
      )}
    </>
  );
}
