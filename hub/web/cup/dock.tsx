import { useRef } from "preact/hooks";
import type { VirtualCupView } from "../../api/virtual-cups.ts";
import { Button } from "../kit/controls/button.tsx";
import { isHost } from "../kit/hub/host.tsx";
import { AS_HOST, useLive } from "../kit/hub/live.ts";
import { isWanted, VirtualCup } from "./cup.tsx";
import { useKeys } from "./keys.ts";
import { takeBack } from "./touches.ts";
import { words } from "./words.ts";

export function useHostsCups(): readonly VirtualCupView[] | undefined {
  return useLive("virtual-cups", AS_HOST).view.value;
}

/** Of the cups that no friend has open: the one in mid-turn, else the first that the table waits for, else the last. */
export function useCupInHand(cups: readonly VirtualCupView[]): VirtualCupView | undefined {
  const lastId = useRef("");
  const mine = cups.filter(({ lent, task }) => !lent && task !== "unseated").sort((a, b) => a.order - b.order);
  const last = mine.find(({ id }) => id === lastId.current);
  const busy = last?.pose === "shaken" || last?.pose === "slammed";
  const cup =
    busy || last?.task === "lift" || last?.task === "choose" ? last : (mine.find(isWanted) ?? last ?? mine[0]);
  lastId.current = cup?.id ?? "";
  useKeys(cup, mine);
  return cup;
}

function HostsDock({ place }: { place: number }) {
  const cups = useHostsCups()?.filter((one) => one.place === place) ?? [];
  const cup = useCupInHand(cups);
  const stander = cups.find((one) => one.mayTakeBack && !one.lent && one !== cup);
  if (!cup) return null;
  return (
    <VirtualCup cup={cup} keys>
      {stander && (
        <Button
          icon="undo"
          label={words.value.takeBackFor(stander.player ?? stander.name)}
          class="quiet vcup-back"
          onClick={() => takeBack(stander)}
        />
      )}
    </VirtualCup>
  );
}

/** For the host's display: the virtual cup whose turn it is, with the keyboard. Nothing at a table without one. */
export function CupDock({ place }: { place: number }) {
  return isHost.value ? <HostsDock place={place} /> : null;
}
