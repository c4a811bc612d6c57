// Counts an evening from its standing events. These hold only dice that the table saw, and nothing that was undone.

import { type Hands, handsOf } from "../../../shared/odds/hands.ts";
import type { Verdict } from "../../../shared/rules/event.ts";
import { traitsOf } from "../../api/person.ts";
import type { Dated, History, TableHistory } from "../../play/evening/history.ts";
import { lostHalvesAt } from "../../play/evening/history.ts";
import { facesAt, mergeFaces } from "./faces.ts";
import { kappTravels } from "./kapp.ts";
import { luckOf } from "./luck.ts";
import { emptyTally, type PlayerSummary, type Summary } from "./summary.ts";

class Count {
  readonly players = new Map<string, PlayerSummary>();
  readonly games: Summary["games"] = [];
  longestHalf: Summary["longestHalf"] = null;
  /** Those who sat through a half, or were still seated at the end. At a leather table that may be all they did. */
  readonly stayed = new Set<string>();
  readonly #lostInARow = new Map<string, number>();
  /** The entry of each player's latest. It counts once its round is finished. */
  readonly #liftedSchockOut = new Map<string, number>();

  constructor(
    private readonly hands: Hands,
    private readonly kind: Summary["kind"],
  ) {}

  addTable(table: TableHistory): void {
    for (const { name, title, shown, device } of table.people.values()) {
      // On a club's evening it is the roster that corrects a name, and it knows the old one.
      const spelt = this.kind === "tournament" ? (shown ?? name) : name;
      Object.assign(this.#player(name), {
        spelt,
        title: this.hands.rules.titles ? title : null,
        bot: traitsOf({ device }).automatic,
      });
    }
    for (const { player, fromMs, ms } of kappTravels(table).stints) {
      this.#player(player).tally.kappMs += ms;
      if (ms > 0) this.#player(player).reached.kappMs = fromMs + ms;
    }
    for (const loser of lostHalvesAt(table)) this.#player(loser).tally.halvesLost++;
    const seated = new Set(table.players);
    let rounds = 0;
    for (const event of table.events) {
      if (event.type === "seated") seated.add(event.player);
      else if (event.type === "left") seated.delete(event.player);
      else if (event.type === "widow") this.#player(event.player).tally.widow++;
      else if (event.type === "schockOut" && event.called) this.#addCalledSchockOut(event.player, event.n);
      else if (event.type === "schockOut") this.#liftedSchockOut.set(event.player, event.n);
      else if (event.type === "game") {
        this.#addGame([...new Set(seated).add(event.loser)], event.loser);
        this.#player(event.loser).reached.gamesLost = event.n;
      } else if (event.type === "honecker") {
        const { tally, reached } = this.#player(event.player);
        reached.honeckers = event.n;
        tally.honeckers++;
        tally.hattricks += Number(event.hattrick);
      } else if (event.type === "round") {
        rounds++;
        this.#addRound(event);
      } else if (event.type === "half") {
        if (rounds > (this.longestHalf?.rounds ?? 0)) this.longestHalf = { loser: event.loser, rounds };
        rounds = 0;
        for (const name of seated) this.stayed.add(name);
      }
    }
    for (const name of seated) this.stayed.add(name);
  }

  /** Nobody saw the throws before it, so it counts as neither luckier nor unluckier than expected. */
  #addCalledSchockOut(player: string, entry: number): void {
    const { tally, reached } = this.#player(player);
    tally.schockOuts++;
    tally.schockOutsExpected++;
    reached.schockOuts = entry;
  }

  #player(name: string): PlayerSummary {
    const player = this.players.get(name) ?? {
      name,
      spelt: name,
      title: null,
      bot: false,
      tally: emptyTally(),
      roundsLostInARow: 0,
      reached: {},
    };
    this.players.set(name, player);
    return player;
  }

  #addGame(players: string[], loser: string): void {
    this.games.push({ players, loser });
    for (const name of players) {
      const { tally } = this.#player(name);
      tally.games++;
      tally.gamesExpected += 1 / players.length;
      tally.gamesLost += Number(name === loser);
    }
  }

  #addRound({ passes, loser, n }: Dated<Verdict>): void {
    for (const { player: name } of passes[0] ?? []) {
      const player = this.#player(name);
      const inARow = name === loser ? (this.#lostInARow.get(name) ?? 0) + 1 : 0;
      this.#lostInARow.set(name, inARow);
      if (inARow > player.roundsLostInARow) player.reached.roundsLostInARow = n;
      player.roundsLostInARow = Math.max(player.roundsLostInARow, inARow);
      player.tally.rounds++;
      player.tally.roundsLost += Number(name === loser);
    }
    for (const [pass, turns] of passes.entries()) {
      for (const { player, throws } of turns) {
        const { tally, reached } = this.#player(player);
        for (const { result, luck, variance, schockOutChance } of throws.map((one) => luckOf(this.hands, one))) {
          tally.throws++;
          tally.luck += luck;
          tally.luckVariance += variance;
          // A 111 in a tie-break only ranks.
          if (pass > 0) continue;
          tally.schockOuts += Number(result.kind === "schockOut");
          if (result.kind === "schockOut") reached.schockOuts = this.#liftedSchockOut.get(player) ?? n;
          tally.schockOutsExpected += schockOutChance;
        }
      }
    }
  }
}

export function summarise({ header, tables }: History): Summary {
  const count = new Count(handsOf(header.rules), header.kind);
  for (const table of tables) count.addTable(table);
  const { games, longestHalf } = count;
  const faces = mergeFaces(tables.flatMap(facesAt));
  const { uid, kind, opened } = header;
  const players = [...count.players.values()].filter(
    ({ name, tally }) => count.stayed.has(name) || Object.values({ ...tally, widow: 0 }).some(Boolean),
  );
  return { uid, kind, opened, players, games, longestHalf, faces };
}
