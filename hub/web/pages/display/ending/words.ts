import { wordsIn } from "../../../kit/language.ts";

export const words = wordsIn({
  de: {
    tally: (games: number): string => (games === 1 ? "Nach dem ersten Spiel" : `Nach ${games} Spielen`),
    games: (count: number) => `${count} ${count === 1 ? "Spiel" : "Spiele"} verloren`,
    buys: (name: string) => `${name} gibt einen aus`,
    kapp: (name: string) => `Die Kapp trägt ${name}`,
    widow: (name: string) => `Witwe Scholz ist ${name}`,
  },
  en: {
    tally: (games) => (games === 1 ? "After the first game" : `After ${games} games`),
    games: (count) => `${count} ${count === 1 ? "game" : "games"} lost`,
    buys: (name) => `${name} buys the next round`,
    kapp: (name) => `${name} wears the Kapp`,
    widow: (name) => `${name} is Witwe Scholz`,
  },
});
