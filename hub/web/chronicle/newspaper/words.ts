import { wordsIn } from "../../kit/language.ts";
import { counted } from "../format.ts";

const list = (and: string) => (names: readonly string[]) =>
  names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} ${and} ${names[names.length - 1]}`;
/** None is left unsaid: a leather table notes no rounds, and a tournament has no games. */
const any = (count: number, one: string, many: string) => (count > 0 ? [counted(count, one, many)] : []);
const wigRounds = (silences: number, songs: number) =>
  any(silences, "Schweigerunde", "Schweigerunden").concat(any(songs, "Sangesrunde", "Sangesrunden"));
const timesDe = (count: number) => (count === 1 ? "einmal" : `${count}-mal`);
const timesEn = (count: number) => (count === 1 ? "once" : count === 2 ? "twice" : `${count} times`);

export const words = wordsIn({
  de: {
    title: "Zeitung",
    motto: "Unabhängig · Unbestechlich · Aus der Hand",
    issue: (number: number) => `Ausgabe ${number}`,
    price: "Preis: eine Runde",
    list: list("und"),
    headline: (names: string, many: boolean) =>
      `${names} ${many ? "teilen sich die Niederlage" : "verliert den Abend"}`,
    crowd: (count: number) => `${count} Leute`,
    ofCrowd: (count: number) => `${count} Leuten`,
    blunder: "Die schlechteste Entscheidung",
    stand: "Stehenlassen",
    turn: "Sechsen drehen",
    hold: (faces: readonly string[]) => `die ${faces.join(" und die ")} rauslegen`,
    throwAll: "alles neu werfen",
    chose: (name: string, chosen: string, chance: string, best: string, most: string) =>
      `${name} wählt „${chosen}“ und kommt so zu ${chance} davon. Mit „${best}“ wären es ${most} gewesen.`,
    punished: "Die Wurfrunde ging verloren.",
    unpunished: "Es ging trotzdem gut.",
    result: "Das Ergebnis",
    lost: (games: number, halves: number | null) =>
      halves === null
        ? counted(games, "Spiel", "Spiele")
        : [...any(games, "Spiel", "Spiele"), counted(halves, "Hälfte", "Hälften")].join(", "),
    lostNote: "Gezählt wird, was verloren ging.",
    noLoser: "Ein Abend ohne Verlierer",
    lead: (people: number, games: number, rounds: number) =>
      `${[`${people} am Tisch`, ...any(games, "Spiel", "Spiele"), ...any(rounds, "Wurfrunde", "Wurfrunden")].join(", ")}.`,
    toll: (names: string, many: boolean, games: number, halves: number, rounds: number) =>
      `Auf das Konto von ${names} ${games + halves + rounds === 1 ? "geht" : "gehen"} ${many ? "je " : ""}${list("und")([...any(games, "Spiel", "Spiele"), ...any(halves, "Hälfte", "Hälften"), ...any(rounds, "Wurfrunde", "Wurfrunden")])}.`,
    excuse: (score: number): string =>
      score < -1
        ? "Die Würfel waren tatsächlich dagegen."
        : score > 1
          ? "An den Würfeln lag es nicht: Sie fielen besser als erwartet."
          : "Die Würfel fielen dabei etwa so, wie man es erwarten darf.",
    turningPoint: "Der Wendepunkt",
    game: (game: number) => `${game}. Spiel`,
    before: (name: string, own: string, rival: string, chips: string) => `${rival} hat ${chips}, ${name} ${own}.`,
    noChips: "keine",
    beforeAlone: (name: string, own: string) => `${name} hat ${own}, sonst hat niemand etwas.`,
    beforeNothing: "Noch liegt alles im Stock.",
    unlikeliest: "Der Wurf des Abends",
    threw: (name: string, result: string, held: number) =>
      `${name} wirft ${result} ${["aus der Hand", "mit einem Würfel draußen", "mit zwei Würfeln draußen"][held]}.`,
    oneIn: (ways: string) => `1 zu ${ways}`,
    rarity: "So selten fällt das oder Besseres.",
    kapp: "Die Reise der Kapp",
    kappStayed: "Kein Honecker: Die Kapp blieb am Haken.",
    kappStory: (honeckers: number, moves: number, first: string) =>
      `${honeckers} Honecker ${honeckers === 1 ? "fiel" : "fielen"}. Die Kapp ging zuerst an ${first} und ${moves === 0 ? "blieb dort" : `wechselte ${timesDe(moves)} den Kopf`}.`,
    kappEnd: (name: string) => `Am Ende trug sie ${name}.`,
    hattrick: (name: string) => `Mit einem Kappenhattrick behielt ${name} sie für den Abend.`,
    widow: "Witwe Scholz",
    wig: (silences: number, songs: number) =>
      silences + songs === 0
        ? "Die Perücke blieb in der Tasche."
        : `Die Perücke brachte ${list("und")(wigRounds(silences, songs))}.`,
    tab: "Die Kasse",
    tabColumns: ["Wer", "Abend", "offen"],
    total: "Zusammen",
    others: (count: number) => `${count} weitere`,
    tabNote: "Offen: mit früheren Abenden, ohne Bezahltes.",
    nothingOwed: "Niemand schuldet etwas.",
    standings: "Die Tabelle",
    columns: ["Wer", "Spiele verloren", "Hälften verloren", "Schock-Outs", "Honecker", "Glück"],
    more: (count: number) => `und ${count} weitere in der Chronik`,
    luckNote: "Glück: Anteil der möglichen Würfe, die geschlagen wurden; 50\u00a0% ist fair.",
    byHand: "Dieser Abend wurde von Hand nachgetragen.",
  },
  en: {
    title: "Newspaper",
    motto: "Independent · Incorruptible · By hand",
    issue: (number) => `Issue ${number}`,
    price: "Price: one round",
    list: list("and"),
    headline: (names, many) => `${names} ${many ? "share the defeat" : "loses the evening"}`,
    crowd: (count) => `${count} people`,
    ofCrowd: (count) => `${count} people`,
    blunder: "The worst decision",
    stand: "stand",
    turn: "turn the sixes",
    hold: (faces) => `hold the ${faces.join(" and the ")}`,
    throwAll: "throw all three again",
    chose: (name, chosen, chance, best, most) =>
      `${name} chooses to ${chosen}, which escapes ${chance} of the time. To ${best} would have given ${most}.`,
    punished: "The round was lost.",
    unpunished: "It went well all the same.",
    result: "The result",
    lost: (games, halves) =>
      halves === null
        ? counted(games, "game", "games")
        : [...any(games, "game", "games"), counted(halves, "half", "halves")].join(", "),
    lostNote: "These are the losses.",
    noLoser: "An evening without a loser",
    lead: (people, games, rounds) =>
      `${[`${people} at the table`, ...any(games, "game", "games"), ...any(rounds, "round", "rounds")].join(", ")}.`,
    toll: (names, many, games, halves, rounds) =>
      `${names} ${many ? "each " : ""}lost ${list("and")([...any(games, "game", "games"), ...any(halves, "half", "halves"), ...any(rounds, "round", "rounds")])}.`,
    excuse: (score) =>
      score < -1
        ? "The dice really were unkind."
        : score > 1
          ? "The dice are not to blame: they fell better than expected."
          : "The dice fell about as one would expect.",
    turningPoint: "The turning point",
    game: (game) => `Game ${game}`,
    before: (name, own, rival, chips) => `${rival} has ${chips}, ${name} ${own}.`,
    noChips: "none",
    beforeAlone: (name, own) => `${name} has ${own}, and nobody else has any.`,
    beforeNothing: "Everything is still in the stock.",
    unlikeliest: "The throw of the evening",
    threw: (name, result, held) =>
      `${name} throws ${result} ${["by hand", "with one die held", "with two dice held"][held]}.`,
    oneIn: (ways) => `1 in ${ways}`,
    rarity: "That is how seldom this or better falls.",
    kapp: "The Kapp's travels",
    kappStayed: "No Honecker: the Kapp stayed on its hook.",
    kappStory: (honeckers, moves, first) =>
      `${counted(honeckers, "Honecker", "Honeckers")} fell. The Kapp went to ${first} first and ${moves === 0 ? "stayed there" : `changed heads ${timesEn(moves)}`}.`,
    kappEnd: (name) => `${name} wore it at the end.`,
    hattrick: (name) => `A Kappenhattrick kept it with ${name} for the evening.`,
    widow: "Witwe Scholz",
    wig: (silences, songs) =>
      silences + songs === 0
        ? "The wig stayed in its bag."
        : `The wig brought ${list("and")(wigRounds(silences, songs))}.`,
    tab: "The tab",
    tabColumns: ["Who", "Evening", "Owing"],
    total: "Total",
    others: (count) => `${count} others`,
    tabNote: "Owing includes earlier evenings, less what is paid.",
    nothingOwed: "Nobody owes anything.",
    standings: "The table",
    columns: ["Who", "Games lost", "Halves lost", "Schock-Outs", "Honeckers", "Luck"],
    more: (count) => `and ${count} more in the chronicle`,
    luckNote: "Luck is the share of possible throws beaten; 50\u00a0% is fair.",
    byHand: "This evening was entered by hand.",
  },
});
