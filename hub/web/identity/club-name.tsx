import { Fit } from "../kit/controls/fit.tsx";
import { identity, pictureAt } from "./identity.ts";
import "./club-name.css";

/** What the club calls itself, or else the product. */
export function ClubName() {
  const name = identity()?.name ?? "Knobelbecher";
  // A long name gets smaller letters rather than a second line.
  return <span style={{ fontSize: `${Math.min(1, Math.max(0.55, 22 / name.length))}em` }}>{name}</span>;
}

export function Crest() {
  const address = pictureAt(identity()?.crest);
  return address ? <img class="crest" src={address} alt="" /> : null;
}

/** The club's crest and name, if it has either. With `fitted` the name shrinks to the room that it is given. */
export function ClubSign({ fitted = false }) {
  const { name, crest } = identity() ?? {};
  if (!name && !crest) return null;
  return (
    <div class="club-sign">
      <Crest />
      {fitted ? (
        <Fit class="club-words">
          <bdi>{name}</bdi>
        </Fit>
      ) : (
        <bdi>{name}</bdi>
      )}
    </div>
  );
}
