// A second opinion on the odds. It imports nothing: it reads the switches and tries every die in every order.

const FACES = [1, 2, 3, 4, 5, 6];

/** Higher is better. */
export function score(rules, dice: number[], byHand: boolean): number {
  const text = [...dice].sort().reverse().join("");
  const plain = rules.plainBySum ? dice[0] + dice[1] + dice[2] : Number(text);
  const schocks = ["611", "511", "411", "311"];
  const generals = ["666", "555", "444", "333", "222"];
  const straights = ["654", "543", "432", "321"];
  const needsHand = [...(rules.generalByHand ? generals : []), ...(rules.strasseByHand ? straights : [])];
  if (rules.jule421ByHand) needsHand.push("421");
  if (!byHand && needsHand.includes(text)) return plain;
  const order = [
    ...(rules.jule421Top ? ["421"] : []),
    "111",
    ...(rules.top221 ? ["221"] : []),
    ...(rules.jule421 ? ["421"] : []),
    ...schocks,
    ...(rules.schock2BeatsGeneral ? ["211", ...generals] : [...generals, "211"]),
    ...straights,
  ];
  return order.includes(text) ? 1000 - order.indexOf(text) : plain;
}

/** Every way for `count` dice to fall. */
export function falls(count: number): number[][] {
  return count === 0 ? [[]] : falls(count - 1).flatMap((rest) => FACES.map((face) => [...rest, face]));
}
const FALLS = [0, 1, 2, 3].map(falls);

function subsets([first, ...rest]: number[]): number[][] {
  return first === undefined ? [[]] : subsets(rest).flatMap((some) => [some, [first, ...some]]);
}

/** All that may lie outside the cup for the next throw. */
export function holds(rules, held: number[], thrown: number[], throws = 1): number[][] {
  const allowed = (dice) => subsets(dice).filter((some) => !rules.holdOnlyOnes || some.every((die) => die === 1));
  const old = rules.heldStayOut ? [held] : allowed(held);
  const fresh = allowed(thrown);
  const sixes =
    rules.turnSixes && !(rules.sixesFirstThrowOnly && throws > 1) ? thrown.filter((die) => die === 6).length : 0;
  if (sixes >= 2) {
    const third = sixes === 3 ? [6] : thrown.filter((die) => die !== 6);
    fresh.push(...allowed(third).map((some) => [1, ...some]));
  }
  if (sixes === 3 && rules.onesFromThreeSixes === 2) fresh.push([1, 1]);
  return old.flatMap((a) => fresh.map((b) => [...a, ...b].sort())).filter((dice) => dice.length < 3);
}

export interface Aim {
  limit: number;
  mayStop: boolean;
  /** Numbers to be averaged; the player makes the first as great as possible. */
  end(dice: number[], byHand: boolean, throws: number): number[];
  lastCovered?(held: number[]): number[];
  /** Any throw may be left covered. */
  unseen?(held: number[], throws: number): number[];
}

/** The mean of `aim.end` under best play: before a throw, and after one. */
export function bestPlay(rules, aim: Aim) {
  const memory = new Map();
  function after(held: number[], thrown: number[], throws: number): number[] {
    const stop = throws === aim.limit || aim.mayStop ? [aim.end([...held, ...thrown], held.length === 0, throws)] : [];
    const again = throws < aim.limit ? holds(rules, held, thrown, throws).map((next) => before(next, throws + 1)) : [];
    return [...stop, ...again].reduce((best, next) => (next[0] > best[0] + 1e-12 ? next : best));
  }
  function before(held: number[], throws: number): number[] {
    const key = `${held}/${throws}`;
    if (!memory.has(key)) {
      const covered = throws === aim.limit && aim.lastCovered?.(held);
      const seen = covered || mean(FALLS[3 - held.length].map((thrown) => after(held, thrown, throws)));
      const unseen = aim.unseen?.(held, throws);
      memory.set(key, unseen && unseen[0] > seen[0] ? unseen : seen);
    }
    return memory.get(key);
  }
  return { before, after };
}

function mean(rows: number[][]): number[] {
  return rows[0].map((_, at) => rows.reduce((sum, row) => sum + row[at], 0) / rows.length);
}

export function chanceWithin(rules, limit: number, wanted: (score: number) => boolean): number {
  const end = (dice, byHand) => [Number(wanted(score(rules, dice, byHand)))];
  return bestPlay(rules, { limit, mayStop: true, end }).before([], 1)[0];
}

/** How a finished turn compares: its score first, then what breaks a tie. */
function standing(rules, dice: number[], byHand: boolean, throws: number, limit: number): number {
  const kingsThrow = { off: 0, atLimit: limit, thirdThrow: 3 }[rules.koenigswurf];
  const king = byHand && throws === kingsThrow && dice.every((die) => die === 1);
  const tie = { fewerThrows: 0.3 - throws / 10, byHand: byHand ? 0.1 : 0, order: 0 }[rules.ties];
  return score(rules, dice, byHand) + (king ? 0.9 : tie);
}

/** The last throw of a turn. `thrown` is null while it is covered. */
export interface Seen {
  held: number[];
  thrown: number[] | null;
  throws: number;
}

/** The chance not to be lowest, for a player who comes after `earlier` and before `toCome` others. */
export function chanceToEscape(rules, roundLimit: number | null, earlier: Seen[], me: Seen, toCome: number): number {
  const possible = ({ held, thrown, throws }: Seen, limit: number) =>
    (thrown ? [thrown] : FALLS[3 - held.length]).map((fall) =>
      standing(rules, [...held, ...fall], held.length === 0, throws, limit),
    );
  const others = earlier.map((seen) => possible(seen, roundLimit));
  const lowestSoFar = (mine) =>
    others.reduce((chance, all) => (chance * all.filter((other) => other >= mine).length) / all.length, 1);

  const memory = new Map();
  function ending(seen: Seen): number[] {
    const limit = roundLimit ?? seen.throws;
    const all = possible(seen, limit);
    const key = `${all}/${limit}`;
    if (memory.has(key)) return memory.get(key);
    const mine = [...new Set(all)];
    const danger = mine.map((one) => (lowestSoFar(one) * all.filter((other) => other === one).length) / all.length);
    const end = (dice, byHand, throws) => {
      const theirs = standing(rules, dice, byHand, throws, limit);
      const beats = mine.map((one) => Number(theirs > one));
      return [beats.reduce((sum, beat, at) => sum + beat * danger[at], 0), ...beats];
    };
    const chased = toCome > 0 && danger.some((chance) => chance > 0);
    const [, ...beaten] = chased ? bestPlay(rules, { limit, mayStop: !rules.mustUseLimit, end }).before([], 1) : [];
    memory.set(key, [1 - danger.reduce((sum, chance, at) => sum + chance * (beaten[at] ?? 1) ** toCome, 0)]);
    return memory.get(key);
  }

  const limit = roundLimit ?? 3;
  const play = bestPlay(rules, {
    limit,
    mayStop: roundLimit === null || !rules.mustUseLimit,
    end: (dice, byHand, throws) =>
      ending(byHand ? { held: [], thrown: dice, throws } : { held: dice.slice(0, 1), thrown: dice.slice(1), throws }),
    lastCovered: (rules.starterChoosesDark ? earlier[0]?.thrown === null : rules.dark)
      ? (held) => ending({ held, thrown: null, throws: limit })
      : undefined,
    unseen:
      rules.starterChoosesDark && roundLimit === null
        ? (held, throws) => ending({ held, thrown: null, throws })
        : undefined,
  });
  return (me.thrown ? play.after(me.held, me.thrown, me.throws) : play.before(me.held, me.throws))[0];
}
