// One player's moves, as a phone, the keypad or the host makes them.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { NOISE_DIGITS } from "../../../shared/cup/dice.ts";
import { toHex } from "../../../shared/cup/keys.ts";
import { type Keep, type Turn, turnOf } from "../../../shared/rules/position.ts";
import type { Input } from "../../api/contract.ts";
import type { PersonView, TableView } from "../../api/table.ts";
import { notify, withdrawRefusal } from "../kit/controls/notices.tsx";
import { type Asker, tryPost, UNREACHABLE } from "../kit/hub/request.ts";

const RESEND_MS = 1500;

/** The props of a control that acts at a table. */
export interface AtTable {
  table: TableView;
  /** The host's by default. */
  credentials?: Asker;
}

export interface Controls {
  readonly table: TableView;
  readonly person: PersonView;
  readonly turn: Turn | undefined;
  /** The dice set aside. It changes at once, without waiting for the hub. */
  readonly keep: Keep;
  /** The player has chosen them, and not just left what was proposed. */
  readonly touched: boolean;
  /** A move is on its way. */
  readonly busy: boolean;
  choose(keep: Keep): void;
  /** `faces` are a leather cup's; null leaves it covered. */
  move(move: "throw" | "lift" | "stand" | "back", faces?: readonly number[] | null): void;
}

const newNoise = () => toHex(crypto.getRandomValues(new Uint8Array(NOISE_DIGITS / 2)), NOISE_DIGITS);

/** Like a cup, it has one move in flight, and resends it until the hub has answered or its permit is over. */
export function useControls(table: TableView, person: PersonView, credentials?: Asker, proposed?: Keep): Controls {
  const { name: player, permit } = person;
  const chosen = useSignal({ permit: "", keep: "" });
  const sent = useSignal("");
  const current = useRef(permit);
  current.current = permit;

  const touched = permit !== "" && chosen.value.permit === permit;
  const keep = touched ? chosen.value.keep : (proposed ?? person.keep);
  const send = (body: Omit<Input<"POST /api/tables/:place/move">, "place" | "player" | "permit">) =>
    tryPost("/api/tables/:place/move", { place: table.place, player, permit, ...body }, credentials);
  return {
    table,
    person,
    turn: turnOf(table.position, player),
    keep,
    touched,
    busy: permit !== "" && sent.value === permit,
    choose(choice) {
      chosen.value = { permit, keep: choice };
      void send({ move: "keep", keep: choice });
    },
    move(move, faces) {
      if (sent.peek() === permit) return;
      sent.value = permit;
      const body = { move, faces: faces && [...faces], ...(move === "throw" && { keep, noise: newNoise() }) };
      const attempt = async () => {
        if (current.current !== permit) return clearInterval(timer);
        const answer = await send(body);
        if (!answer.ok && answer.error === UNREACHABLE) return;
        clearInterval(timer);
        if (answer.ok) return withdrawRefusal();
        sent.value = "";
        notify(answer.error);
      };
      const timer = setInterval(attempt, RESEND_MS);
      void attempt();
    },
  };
}
