// A second referee, written from the rules in the plainest way. It shares no code with the engine, trusts the
// record to be legal, and only insists that each turn is the right player's.
import assert from "node:assert/strict";

const sorted = (word) => [...word.replace("+", "")].sort().reverse().join("");

/** Results from the best down, each with its worth. */
function ladder(rules, byHand) {
  const schock2 = [["211", 2]];
  const generals = byHand || !rules.generalByHand ? ["666", "555", "444", "333", "222"] : [];
  const strassen = byHand || !rules.strasseByHand ? ["654", "543", "432", "321"] : [];
  const jule = byHand || !rules.jule421ByHand;
  const rung = (dice, counts, worth) => [counts ? dice : "no", worth];
  return [
    rung("421", jule && rules.jule421Top, rules.jule421),
    ["111", rules.schockOut],
    rung("221", rules.top221, rules.top221),
    rung("421", jule && rules.jule421, rules.jule421),
    ...[6, 5, 4, 3].map((high) => [`${high}11`, high]),
    ...(rules.schock2BeatsGeneral ? schock2 : []),
    ...["666", "555", "444", "333", "222"].map((dice) => rung(dice, generals.includes(dice), 3)),
    ...(rules.schock2BeatsGeneral ? [] : schock2),
    ...["654", "543", "432", "321"].map((dice) => rung(dice, strassen.includes(dice), 2)),
  ];
}

export function naiveValue(rules, dice, byHand) {
  const rungs = ladder(rules, byHand);
  const at = rungs.findIndex(([rung]) => rung === dice);
  return at < 0
    ? { value: rules.plainBySum ? [...dice].reduce((sum, die) => sum + Number(die), 0) : Number(dice), worth: 1 }
    : { value: 1000 - at, worth: rungs[at][1] };
}

function score(rules, words, limit) {
  const byHand = !words.at(-1).includes("+");
  const dice = sorted(words.at(-1));
  const { value, worth } = naiveValue(rules, dice, byHand);
  const kingAt = { atLimit: limit, thirdThrow: 3, off: 0 }[rules.koenigswurf];
  const tie = { fewerThrows: 3 - words.length, byHand: byHand ? 1 : 0, order: 0, rethrow: 0 }[rules.ties];
  return { points: value + (dice === "111" && byHand && words.length === kingAt ? 0.9 : tie / 10), worth };
}

class EndOfRecord extends Error {}

export function naiveReferee(rules, players, record) {
  const verdict = { rounds: [], halves: [], games: [], honeckers: [], kapp: null, kappForEvening: false, widow: null };
  const lines = record
    .split("\n")
    .slice(2)
    .filter((line) => line !== "" && !/^@(?!unseen)/.test(line));
  const around = (name, skip = 0) =>
    players.map((_, at) => players[(players.indexOf(name) + skip + at) % players.length]);
  const widow = (lost, name) => {
    if (rules.widow === lost) verdict.widow ??= name;
  };
  let chips: Map<string, number>;
  let stock: number;
  let next: string;

  function read() {
    if (lines.length === 0) throw new EndOfRecord();
    const unseen = lines[0] === "@unseen" && lines.shift();
    const [name, words] = lines.shift().split(": ");
    return { name, words: words.split(" "), unseen };
  }

  function honecker(name, word, final) {
    if (sorted(word) !== "221" || rules.honecker === "off" || (rules.honecker === "finalResult" && !final)) return;
    verdict.honeckers.push(name);
    if (verdict.kappForEvening) return;
    verdict.kapp = name;
    verdict.kappForEvening = rules.kappenhattrick && verdict.honeckers.slice(-3).filter((n) => n === name).length === 3;
  }

  function oneEach(names) {
    const turns = names.map(read);
    assert.deepEqual(turns.map(({ name }) => name).sort(), [...names].sort());
    for (const { name, words } of turns) honecker(name, words[0], true);
    return turns.map(({ name, words }) => ({
      name,
      die: Number(words[0]),
      ...naiveValue(rules, sorted(words[0]), true),
    }));
  }

  function openingRound(names) {
    return { ...thrownOut(oneEach(names), "value"), greedy: [] };
  }

  function thrownOut(first, measure) {
    let lowest = first.filter((turn) => first.every((other) => other[measure] >= turn[measure]));
    while (lowest.length > 1) {
      const turns = oneEach(lowest.map(({ name }) => name));
      lowest = turns.filter(({ value }) => turns.every((other) => other.value >= value));
    }
    const others = first.filter(({ name }) => name !== lowest[0].name);
    return { winner: others.reduce((a, b) => (b[measure] > a[measure] ? b : a)), loser: lowest[0].name };
  }

  function regularRound(names) {
    const turns = [];
    const greedy = [];
    for (const name of names) {
      const { words, unseen, ...turn } = read();
      assert.equal(turn.name, name);
      const limit = turns[0]?.words.length;
      const darkRound = rules.starterChoosesDark ? turns[0]?.dark : rules.dark;
      const dark = unseen || (darkRound && words.length === (limit ?? 3));
      const beatsOne = (at) => turns.some((t) => !t.dark && score(rules, words.slice(0, at), limit).points > t.points);
      if (words.some((_, at) => at > 0 && beatsOne(at))) greedy.push(name);
      for (const [at, word] of (dark ? words.slice(0, -1) : words).entries())
        honecker(name, word, at === words.length - 1);
      turns.push({ name, words, dark, ...score(rules, words, limit ?? words.length) });
    }
    for (const { name, words, dark } of turns) if (dark) honecker(name, words.at(-1), true);
    if (rules.ties === "rethrow") return { ...thrownOut(turns, "points"), greedy };
    const winner = turns.reduce((a, b) => (b.points > a.points ? b : a));
    return { winner, loser: turns.reduce((a, b) => (b.points <= a.points ? b : a)).name, greedy };
  }

  function give(from, to, wanted) {
    const count = Math.min(wanted, from === null ? stock : chips.get(from));
    if (from === null) stock -= count;
    else chips.set(from, chips.get(from) - count);
    if (to !== null) chips.set(to, chips.get(to) + count);
    return count;
  }

  function half(names, total, opens) {
    chips = new Map(players.map((name) => [name, 0]));
    stock = total;
    const holders = () => players.filter((name) => chips.get(name) > 0);
    const over = () => stock === 0 && holders().length === 1;
    for (let opening = opens; ; opening = false) {
      const stillIn = around(next).filter((name) => names.includes(name) && (stock > 0 || chips.get(name) > 0));
      const { winner, loser, greedy } = opening ? openingRound(names) : regularRound(stillIn);
      if (winner.worth === "sharp") for (const from of [null, ...players]) give(from, loser, total);
      else if (stock === 0) give(winner.name, rules.emptyStock === "pass" ? loser : null, winner.worth);
      else {
        const missing = winner.worth - give(null, loser, winner.worth);
        if (rules.shortStock === "winnerTopsUp") give(winner.name, loser, missing);
      }
      for (const name of rules.lustwurf === "chip" && !over() ? greedy : []) {
        const rich = players.filter((other) => other !== name && chips.get(other) > 1);
        if (stock > 0) give(null, name, 1);
        else if (rich.length > 0)
          give(
            rich.reduce((a, b) => (chips.get(b) > chips.get(a) ? b : a)),
            name,
            1,
          );
      }
      const lost = over() ? holders()[0] : undefined;
      if (lost !== undefined) chips.set(lost, total);
      verdict.rounds.push({ loser, chips: Object.fromEntries(chips) });
      widow("firstRound", loser);
      const richest = around(loser).reduce((a, b) => (chips.get(b) > chips.get(a) ? b : a));
      next = {
        loser: lost ?? loser,
        afterLoser: around(lost ?? loser, 1)[0],
        mostChips: richest,
        mostChipsOnceEmpty: stock > 0 ? loser : richest,
      }[rules.nextStarter];
      if (lost === undefined) continue;
      verdict.halves.push(lost);
      widow("firstHalf", lost);
      return lost;
    }
  }

  function game() {
    const opener = rules.gameStarter === "lastLoser" && verdict.games.at(-1);
    let tied = opener ? [opener] : players;
    while (rules.opening === "never" && tied.length > 1) {
      const turns = oneEach(tied);
      tied = turns.filter(({ die }) => turns.every((other) => other.die <= die)).map(({ name }) => name);
    }
    next = tied[0];
    const opens = rules.opening === "everyHalf";
    const [a, b = a, c = b] = Array.from({ length: rules.halves }, (_, at) =>
      half(players, rules.chips, at === 0 ? !opener && rules.opening !== "never" : opens),
    );
    /** `earlier` lost a half before `later` did. */
    function final(earlier, later) {
      if (rules.finalStarter === "earlierLoser") next = earlier;
      return half([earlier, later], rules.finalChips, opens && rules.finalStarter === "usual");
    }
    if (b === c && (a === b || rules.lastTwoHalvesLose)) return b;
    if (!rules.final) return a === b ? a : c;
    if (new Set([a, b, c]).size === 3) return final(a, final(b, c));
    return final(a, a === b ? c : b);
  }

  try {
    for (;;) {
      verdict.games.push(game());
      widow("firstGame", verdict.games[0]);
    }
  } catch (error) {
    if (error instanceof EndOfRecord) return verdict;
    throw error;
  }
}
