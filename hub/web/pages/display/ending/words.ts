import { wordsIn } from "../../../kit/language.ts";

export const words = wordsIn({
  de: {
    tally: (games: number): string => (games === 1 ? "Nach dem ersten Spiel" : `Nach ${games} Spielen`),
    kapp: (name: string) => `Die Kapp trägt ${name}`,
    widow: (name: string) => `Witwe Scholz ist ${name}`,
  },
  en: {
    tally: (games) => (games === 1 ? "After the first game" : `After ${games} games`),
    kapp: (name) => `${name} wears the Kapp`,
    widow: (name) => `${name} is Witwe Scholz`,
  },
});
