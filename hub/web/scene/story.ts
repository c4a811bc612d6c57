// What happens at a table, in sentences. The display and the phones tell the same.

import { payRound } from "../../../shared/rules/chips.ts";
import type { GameEvent } from "../../../shared/rules/event.ts";
import type { Ranked } from "../../../shared/rules/ranking.ts";
import { resultOf } from "../../../shared/rules/result.ts";
import { chipCount, resultName } from "../../../shared/words/results.ts";
import { chipsText, reasonText } from "../../../shared/words/verdict.ts";
import { lossOf } from "../../domain/losses.ts";
import { decided } from "./lying.ts";
import type { Moment } from "./news.ts";
import { lossText } from "./overview.tsx";
import type { Scene } from "./scene.ts";
import { isJule } from "./table.ts";
import { words } from "./words.ts";

const NAMES_SPELT_OUT = 3;

export function namesOf({ voice }: Scene, people: readonly { player: string }[]): string {
  const called = people.map(({ player }) => voice.call(player));
  if (called.length <= NAMES_SPELT_OUT) return called.join(", ");
  return words.value.andMore(called.slice(0, NAMES_SPELT_OUT - 1).join(", "), called.length - NAMES_SPELT_OUT + 1);
}

/** What the engine would pay if the round ended now: "3 Deckel", or nothing where the lowest takes them all. */
export function chipsAtStake({ table: { position }, voice }: Scene, best: Ranked): string | undefined {
  const loser = position.seats.find(({ name }) => name !== best.player)?.name ?? best.player;
  const { transfers } = payRound(position, best.player, loser, best.result);
  if (transfers.some(({ why }) => why === "schockOut")) return undefined;
  const stake = transfers.reduce((sum, { why, count }) => sum + (why === "lowest" ? count : 0), 0);
  return chipCount(voice, stake);
}

/** What followed from a round, or happened in its place. */
export function consequenceText({ table, voice }: Scene, event: GameEvent): string | undefined {
  const t = words.value;
  if (event.type === "half" || event.type === "game") return lossText(table, event);
  if (event.type === "widow") return t.isWidow(voice.call(event.player));
  if (event.type === "left") return t.left(voice.call(event.player));
  return event.type === "calledOff" && !decided(table, "half") ? t.calledOff : undefined;
}

export function momentText(scene: Scene, moment: Moment): { title: string; detail?: string } {
  const t = words.value;
  const { call, rules } = scene.voice;
  if (moment.type === "schockOut") {
    const name = resultName(scene.voice, resultOf(rules, [1, 1, 1], true));
    return { title: `${name}!`, detail: t.threeOnes(call(moment.player)) };
  }
  if (moment.type !== "honecker") return { title: consequenceText(scene, moment) ?? "" };
  const name = call(moment.player);
  if (moment.hattrick) return { title: "Kappenhattrick!", detail: t.keepsKapp(name) };
  const detail = moment.kapp === moment.player ? t.getsKapp(name) : t.kappStays(name, call(moment.kapp));
  return { title: `${scene.voice.own?.honecker ?? "Honecker"}!`, detail };
}

/** Why the game is lost, beyond its last round. */
function gameReason({ table, voice }: Scene, what: string, loser: string): string | undefined {
  const t = words.value;
  const half = decided(table, "half");
  const { halves, words: kind } = voice.rules;
  if (what === "durchmarsch") return t.tookAll(voice.call(loser), halves, kind === "jule");
  if (what === "half" || halves === 1) return undefined;
  if (half?.final) return half.forfeit ? t.finalForfeited(voice.call(loser)) : t.finalLost(voice.call(loser));
  return half && !decided(table, "left") ? t.noFinal : undefined;
}

function ownLossText({ table }: Scene, what: string): string {
  const t = words.value;
  if (what !== "half") return t.youLoseGame;
  if (table.position.format.kind === "strikes") return t.yourStrike;
  return t.youLoseHalf(decided(table, "half")?.final === true, isJule(table));
}

/** The half or game that was just lost, said to its loser as "you". `turn` is the loser's last, if that decided it. */
export function lossStory(scene: Scene) {
  const { table, voice } = scene;
  const loss = lossOf(table.outcome?.events ?? [], table.lostHalves, voice.rules.halves);
  const event = decided(table, "game") ?? table.outcome?.events.filter(({ type }) => type === "half").pop();
  if (!loss || !event) return undefined;
  const round = decided(table, "round");
  const lastPass = round?.loser === loss.loser ? round.passes.at(-1) : undefined;
  const others = table.outcome?.events.filter(({ type }) => type === "widow" || type === "left") ?? [];
  const why = [
    gameReason(scene, loss.what, loss.loser),
    round && `${reasonText(voice, round)} ${chipsText(voice, round)}`,
    ...others.map((other) => `${consequenceText(scene, other)}.`),
  ];
  return {
    ...loss,
    title: loss.loser === scene.you ? ownLossText(scene, loss.what) : consequenceText(scene, event),
    why: why.filter((sentence) => sentence !== undefined),
    turn: lastPass?.find(({ player }) => player === loss.loser),
  };
}
