import { wordsIn } from "../../kit/language.ts";

export const words = wordsIn({
  de: {
    title: "Sicherung",
    holds:
      "In der Sicherung steht der ganze Club, auch das Kennwort des Spielleiters und die Schlüssel der Becher. Gib sie nur deiner Vertretung.",
    withoutTonight: "Der laufende Abend fehlt darin, denn mit ihm ließen sich die verdeckten Würfel ausrechnen.",
    merge: "Abend vom anderen Laptop übernehmen",
    mergeHelp:
      "Wähl die Sicherung des anderen Laptops. Was hier fehlt, kommt dazu, und was hier steht, bleibt. Du siehst es vorher.",
    chooseOthers: "Datei wählen",
    working: "Die Bücher werden verglichen …",
    adds: (date: string) => `Die Datei vom ${date} bringt:`,
    nothingNew: "In der Datei steht nichts Neues.",
    nothingToShow: "Die Datei bringt nichts, was hier fehlt.",
    leftOut: (evening: string) =>
      `In der Datei läuft noch: ${evening}. Er kommt mit einer späteren Datei, wenn er dort abgeschlossen ist.`,
    pick: "Das musst du entscheiden:",
    takeIn: "Übernehmen",
    merged: "Übernommen. Schick jetzt eine neue Sicherung zurück, dann haben beide Laptops dieselben Bücher.",
    last: (date: string) => `Zuletzt übernommen: die Datei vom ${date}.`,
    undo: "Übernahme zurücknehmen",
    undoSure: "Was mit der Datei kam, geht wieder. Was seitdem hier gespielt und eingetragen wurde, bleibt.",
    undone: "Die Übernahme ist zurückgenommen.",
    restore: "Sicherung zurückspielen",
    restoreHelp:
      "Für einen neuen Laptop, oder wenn etwas kaputt ist. Der jetzige Club wird ersetzt und in einem eigenen Ordner aufgehoben.",
    notNow: "Das geht erst, wenn der Abend abgeschlossen ist.",
    choose: "Sicherung wählen",
    done: (folder: string) => `Die Sicherung ist zurückgespielt. Der vorige Club liegt in ${folder}.`,
  },
  en: {
    title: "Backup",
    holds: "The backup holds the whole club, with the host's secret and the cups' keys. Give it only to your deputy.",
    withoutTonight: "It leaves out the open evening, with which the covered dice could be worked out.",
    merge: "Take in an evening from the other laptop",
    mergeHelp:
      "Choose the other laptop's backup. What is missing here is added, and what is here stays. You see it first.",
    chooseOthers: "Choose a file",
    working: "Comparing the books …",
    adds: (date) => `The file of ${date} adds:`,
    nothingNew: "The file holds nothing new.",
    nothingToShow: "The file has nothing that is missing here.",
    leftOut: (evening) => `Still open in the file: ${evening}. It comes with a later file, once it is closed there.`,
    pick: "For you to decide:",
    takeIn: "Take it in",
    merged: "Taken in. Now send a new backup back, and both laptops have the same books.",
    last: (date) => `Last taken in: the file of ${date}.`,
    undo: "Take the merge back",
    undoSure: "What came with the file goes again. What has been played and entered here since then stays.",
    undone: "The merge is taken back.",
    restore: "Restore a backup",
    restoreHelp:
      "For a new laptop, or when something is broken. The present club is replaced, and kept in a folder of its own.",
    notNow: "That can be done once the evening is closed.",
    choose: "Choose a backup",
    done: (folder) => `The backup is restored. The former club is in ${folder}.`,
  },
});
