import { Reach } from "../network/reach.tsx";
import { StandIn } from "../sound/stand-in.tsx";
import { HubButtons } from "./on-off.tsx";

/** The part of the host's page that is about the hub and not the game. */
export function HubCard() {
  return (
    <section class="card stack">
      <Reach />
      <StandIn />
      <HubButtons />
    </section>
  );
}
