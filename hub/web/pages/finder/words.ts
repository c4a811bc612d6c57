import type { AskKey, SituationKey } from "../../../../shared/finder/situations.ts";
import { wordsIn } from "../../kit/language.ts";

const NAMES: Readonly<Record<string, string>> = { A: "Anna", B: "Ben", C: "Cem" };
export const nameOf = (player = "") => NAMES[player] ?? player;

/** The question, and how the engine's answer reads: from a list, or by a function. */
type Said = readonly [question: string, answers: Readonly<Record<string, string>> | ((answer: string) => string)];

const asIs = (answer: string) => answer;

function german(): Record<AskKey, Said> {
  const yesNo = { yes: "Ja", no: "Nein" };
  const takes: Said = ["Wer nimmt?", nameOf];
  const takesHowMany: Said = [
    "Wer nimmt, und wie viele?",
    (answer) => `${nameOf(answer[0])} nimmt ${answer.slice(2).replace("all", "alle")}`,
  ];
  const end = (answer: string) =>
    `Nach der ${answer[0]}. Hälfte ${answer.endsWith("final") ? "kommt ein Finale" : `hat ${nameOf(answer[2])} verloren`}`;
  const changes = (answer: string) => {
    const [winner = 0, , loser = 0] = answer.split(" ").map(Number);
    return loser === 0
      ? `Anna legt ${-winner} weg`
      : `Cem nimmt ${loser}${winner === -loser ? " von Anna" : winner < 0 ? `, davon ${-winner} von Anna` : ""}`;
  };
  return {
    name: ["Wie heißt dieser Wurf?", asIs],
    stock: ["Wie viele Deckel liegen im Stock?", asIs],
    opening: [
      "Wie steht fest, wer anfängt?",
      {
        "opening opening": "Jede Hälfte beginnt mit einem Wurf für alle",
        "opening regular": "Nur das Spiel beginnt mit einem Wurf für alle",
        "draw regular": "Jeder wirft einen Würfel",
      },
    ],
    laden: ["Anna legt vor. Würfeln die anderen schon mal verdeckt?", yesNo],
    gameEnd: ["Anna verliert die erste Hälfte, Ben die zweite und, falls es sie gibt, die dritte. Wie endet das?", end],
    otherGameEnd: ["Und wenn Anna die ersten beiden verliert und Ben die dritte?", end],
    gameStarter: ["Ben hat das Spiel verloren. Legt er im nächsten einfach vor?", yesNo],
    widow: [
      "Cem verliert die erste Wurfrunde, Anna die erste Hälfte, Ben das erste Spiel. Wer ist Witwe Scholz?",
      (answer) => (answer === "nobody" ? "Gibt es bei uns nicht" : nameOf(answer)),
    ],
    finalStock: ["Wie viele Deckel liegen im Finale im Stock?", asIs],
    finalStarter: ["Legt im Finale einfach vor, wer zuerst eine Hälfte verloren hat?", yesNo],
    holdAny: ["Darf Anna die 5 rauslegen?", yesNo],
    turnSixes: [
      "Darf sie zwei Sechsen zur Eins drehen?",
      { "yes yes": "Ja", "yes no": "Nur im ersten Wurf", "no no": "Nein" },
    ],
    threeSixes: ["Wie viele Einsen geben drei Sechsen?", { yes: "Zwei", no: "Eine" }],
    pickUp: ["Darf die Eins zurück in den Becher?", yesNo],
    thirdThrow: [
      "Anna legt vor. Was ist mit ihrem dritten Wurf?",
      { dark: "Er bleibt dunkel", open: "Sie deckt auf", choice: "Sie wählt, für alle" },
    ],
    stopEarly: ["Anna hat zwei Würfe vorgelegt. Darf Ben nach einem aufhören?", yesNo],
    stopUnseen: ["Darf jeder aufhören, ohne nachzusehen?", yesNo],
    schockOut: takesHowMany,
    jule: takesHowMany,
    juleOnTop: takes,
    jette: takesHowMany,
    bySum: takes,
    juleByHand: ["Anna hat gesammelt. Wer nimmt?", nameOf],
    general: ["Anna hat gesammelt. Wer nimmt?", nameOf],
    strasse: ["Anna hat gesammelt. Wer nimmt?", nameOf],
    schock2: takes,
    equals: [
      "Alle haben 641. Wer liegt vorn?",
      (answer) => (answer === "again" ? "Das wird ausgeworfen" : nameOf(answer)),
    ],
    koenigswurf: [
      "Schlagen drei Einsen aus der Hand im letzten erlaubten Wurf alle anderen drei Einsen?",
      { "yes yes": "Ja", "no yes": "Nur im dritten Wurf", "no no": "Nein" },
    ],
    lustwurf: [
      "Ben lag schon vor Anna und hat trotzdem weitergewürfelt. Was kostet das?",
      { free: "Nichts", chip: "Einen Deckel", fine: "Strafe" },
    ],
    shortStock: ["Im Stock liegen nur noch zwei. Was passiert?", changes],
    emptyStock: ["Der Stock ist leer. Was passiert?", changes],
    nextStarter: ["Anna nimmt einen. Wer legt als Nächstes vor?", nameOf],
    laterStarter: ["Und wer, wenn der Stock leer ist?", nameOf],
    honecker: [
      "Gibt es für diesen Wurf eine Kappe?",
      { "yes yes": "Ja, immer", "no yes": "Nur als Endergebnis", "no no": "Nein" },
    ],
    hattrick: ["Anna wirft ihn dreimal in Folge. Behält sie die Kappe für den Abend?", yesNo],
    titles: ["Kostet es Strafe, den Vorstand beim Namen zu nennen?", yesNo],
  };
}

function english(): Record<AskKey, Said> {
  const yesNo = { yes: "Yes", no: "No" };
  const takes: Said = ["Who takes the Deckel?", nameOf];
  const takesHowMany: Said = [
    "Who takes the Deckel, and how many?",
    (answer) => `${nameOf(answer[0])} takes ${answer.slice(2)}`,
  ];
  const end = (answer: string) =>
    `After half ${answer[0]}, ${answer.endsWith("final") ? "a final" : `${nameOf(answer[2])} has lost`}`;
  const changes = (answer: string) => {
    const [winner = 0, , loser = 0] = answer.split(" ").map(Number);
    return loser === 0
      ? `Anna discards ${-winner}`
      : `Cem takes ${loser}${winner === -loser ? " from Anna" : winner < 0 ? `, ${-winner} of them from Anna` : ""}`;
  };
  return {
    name: ["What do you call this throw?", asIs],
    stock: ["How many Deckel are in the stock?", asIs],
    opening: [
      "How do you settle who starts?",
      {
        "opening opening": "Every half opens with one throw each",
        "opening regular": "Only the game opens with one throw each",
        "draw regular": "Everyone throws one die",
      },
    ],
    laden: ["Anna starts. Do the others throw ahead, covered?", yesNo],
    gameEnd: ["Anna loses the first half, Ben the second and, if there is one, the third. How does it end?", end],
    otherGameEnd: ["And if Anna loses the first two, and Ben the third?", end],
    gameStarter: ["Ben has lost the game. Does he simply start the next?", yesNo],
    widow: [
      "Cem loses the first round, Anna the first half and Ben the first game. Who is Witwe Scholz?",
      (answer) => (answer === "nobody" ? "We have none" : nameOf(answer)),
    ],
    finalStock: ["How many Deckel are in the stock of a final?", asIs],
    finalStarter: ["Does whoever lost a half first simply start the final?", yesNo],
    holdAny: ["May Anna hold the 5?", yesNo],
    turnSixes: [
      "May she turn two sixes into a one?",
      { "yes yes": "Yes", "yes no": "Only in the first throw", "no no": "No" },
    ],
    threeSixes: ["How many ones do three sixes give?", { yes: "Two", no: "One" }],
    pickUp: ["May the one go back in the cup?", yesNo],
    thirdThrow: [
      "Anna starts. What about her third throw?",
      { dark: "It stays dark", open: "She lifts it", choice: "She chooses, for all" },
    ],
    stopEarly: ["Anna has set two throws. May Ben stop after one?", yesNo],
    stopUnseen: ["May anyone stop without looking?", yesNo],
    schockOut: takesHowMany,
    jule: takesHowMany,
    juleOnTop: takes,
    jette: takesHowMany,
    bySum: takes,
    juleByHand: ["Anna has collected hers. Who takes the Deckel?", nameOf],
    general: ["Anna has collected hers. Who takes the Deckel?", nameOf],
    strasse: ["Anna has collected hers. Who takes the Deckel?", nameOf],
    schock2: takes,
    equals: ["All have 641. Who is ahead?", (answer) => (answer === "again" ? "They throw it out" : nameOf(answer))],
    koenigswurf: [
      "Do three ones by hand in the last throw allowed beat any other three ones?",
      { "yes yes": "Yes", "no yes": "Only in the third throw", "no no": "No" },
    ],
    lustwurf: [
      "Ben was ahead of Anna already, and threw again. What does that cost?",
      { free: "Nothing", chip: "One Deckel", fine: "A fine" },
    ],
    shortStock: ["Only two are left in the stock. What happens?", changes],
    emptyStock: ["The stock is empty. What happens?", changes],
    nextStarter: ["Anna takes one. Who starts the next round?", nameOf],
    laterStarter: ["And who, once the stock is empty?", nameOf],
    honecker: [
      "Does this throw earn a cap?",
      { "yes yes": "Yes, always", "no yes": "Only as the final result", "no no": "No" },
    ],
    hattrick: ["Anna throws it three times in a row. Does she keep the cap for the evening?", yesNo],
    titles: ["Is it fined to call a board member by name?", yesNo],
  };
}

export const words = wordsIn({
  de: {
    title: "Regelfinder",
    intro: "Wie spielt ihr das? Die übliche Antwort ist schon gewählt. Tippt an, was bei euch anders ist.",
    progress: (nth: number, all: number) => `${nth} von ${all}`,
    situations: {
      start: "Es geht los",
      game: "Das Spiel",
      final: "Das Finale",
      holding: "Rauslegen",
      stopping: "Aufhören",
      best: "Die großen Würfe",
      jule: "Die Jule",
      ranking: "Was schlägt was?",
      equals: "Knappe Sachen",
      stock: "Der Stock geht zur Neige",
      customs: "Bräuche",
    } satisfies Record<SituationKey, string>,
    asks: german(),
    other: "Anders …",
    stock: "Stock",
    next: "So spielen wir",
    back: "Zurück",
    done: "Das sind eure Regeln.",
    adopt: "So wollen wir spielen",
    adopted: "Ab dem nächsten Abend wird so gespielt.",
    hostAdopts: "Übernehmen kann sie der Spielleiter: Speichert sie als Datei, die er unter „Hausregeln“ lädt.",
    toTable: "Zum Tisch",
  },
  en: {
    title: "Rule finder",
    intro: "How do you play this? The usual answer is chosen already. Tap whatever you do differently.",
    progress: (nth, all) => `${nth} of ${all}`,
    situations: {
      start: "The start",
      game: "The game",
      final: "The final",
      holding: "Holding dice",
      stopping: "Stopping",
      best: "The big throws",
      jule: "The Jule",
      ranking: "What beats what?",
      equals: "Close calls",
      stock: "The stock runs out",
      customs: "Customs",
    },
    asks: english(),
    other: "Other …",
    stock: "Stock",
    next: "That is how we play",
    back: "Back",
    done: "These are your rules.",
    adopt: "Play by these rules",
    adopted: "The next evening is played by these rules.",
    hostAdopts: "The host can adopt them: save them as a file, which is loaded under “House rules”.",
    toTable: "To the table",
  },
});
