import { wordsIn } from "../../../kit/language.ts";

export const words = wordsIn({
  de: {
    tally: (games: number): string => (games === 1 ? "Nach dem ersten Spiel" : `Nach ${games} Spielen`),
    buys: (name: string) => `${name} gibt einen aus`,
    pays: (name: string, sum: string) => `${name} zahlt ${sum}`,
    both: (name: string, sum: string) => `${name} gibt einen aus und zahlt ${sum}`,
    kapp: (name: string) => `Die Kapp trägt ${name}`,
    widow: (name: string) => `Witwe Scholz ist ${name}`,
  },
  en: {
    tally: (games) => (games === 1 ? "After the first game" : `After ${games} games`),
    buys: (name) => `${name} buys the next round`,
    pays: (name, sum) => `${name} pays ${sum}`,
    both: (name, sum) => `${name} buys a round and pays ${sum}`,
    kapp: (name) => `${name} wears the Kapp`,
    widow: (name) => `${name} is Witwe Scholz`,
  },
});
