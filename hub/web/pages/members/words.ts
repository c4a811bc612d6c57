import { wordsIn } from "../../kit/language.ts";

export const words = wordsIn({
  de: {
    title: "Mitglieder",
    groups: { members: "Mitglieder", guests: "Gäste", retired: "Ehemalige" },
    name: "Name",
    memberTitle: "Titel im Vorstand",
    guest: "Gast",
    add: "Aufnehmen",
    edit: (name: string) => `${name} ändern`,
    also: (names: string) => `auch: ${names}`,
    save: "Speichern",
    renameHelp: "Schulden, Titel und Chronik ziehen mit einem neuen Namen um.",
    duplicate: "Steht auch unter diesem Namen da",
    merge: "Zusammenführen",
    samePerson: (name: string) => `${name} gibt es schon. Ist das dieselbe Person?`,
    mergeSure: (duplicate: string, name: string) =>
      `Schulden und Chronik von ${duplicate} gehören dann ${name}. Die beiden lassen sich wieder trennen.`,
    split: (name: string) => `${name} wieder abtrennen`,
    delete: "Löschen",
    deleteSure: (name: string) => `${name} verschwindet aus der Liste. In den Büchern steht nichts unter diesem Namen.`,
    retire: "Ausscheiden lassen",
    retireSure: (name: string) =>
      `${name} gibt den Titel ab und zahlt weder Beiträge noch fürs Fehlen. Schulden und Chronik bleiben.`,
    back: (name: string) => `${name} zurückholen`,
  },
  en: {
    title: "Members",
    groups: { members: "Members", guests: "Guests", retired: "Retired" },
    name: "Name",
    memberTitle: "Title on the board",
    guest: "Guest",
    add: "Add",
    edit: (name) => `Change ${name}`,
    also: (names) => `also: ${names}`,
    save: "Save",
    renameHelp: "Debts, title and chronicle move with a new name.",
    duplicate: "Is also there under this name",
    merge: "Merge",
    samePerson: (name) => `There already is a ${name}. Is that the same person?`,
    mergeSure: (duplicate, name) =>
      `The debts and chronicle of ${duplicate} then belong to ${name}. The two can be split again.`,
    split: (name) => `Split ${name} off again`,
    delete: "Delete",
    deleteSure: (name) => `${name} disappears from the roster. The books have nothing under this name.`,
    retire: "Retire",
    retireSure: (name) =>
      `${name} gives up any title, and pays neither dues nor for absence. Debts and the chronicle stay.`,
    back: (name) => `Bring ${name} back`,
  },
});
