// Every screen, and the way to it: three doors, the places behind each, and the tabs of a place.

import type { Texts } from "../../../shared/words/language.ts";

interface Tab {
  readonly path: string;
  readonly name: Texts;
  /** Without it, everyone who is in may use the page. */
  readonly only?: "host" | "guests";
}

export interface Place {
  readonly name: Texts;
  /** The menu leads to the first. */
  readonly tabs: readonly Tab[];
}

const tab = (path: string, de: string, en: string, only?: Tab["only"]): Tab => ({ path, name: { de, en }, only });
const place = (de: string, en: string, ...tabs: Tab[]): Place => ({ name: { de, en }, tabs });
const page = (path: string, de: string, en: string, only?: Tab["only"]) => place(de, en, tab(path, de, en, only));

const DOORS = [
  {
    name: { de: "Heute Abend", en: "Tonight" },
    places: [
      page("/", "Tisch", "Table"),
      page("/phone", "Mitspielen", "Play along"),
      page("/tournament", "Turnier", "Tournament", "host"),
      page("/guide", "Anleitung", "Guide"),
    ],
  },
  {
    name: { de: "Unser Club", en: "Our club" },
    places: [
      place(
        "Chronik",
        "Chronicle",
        tab("/league", "Tabelle", "League"),
        tab("/newspaper", "Zeitung", "Newspaper"),
        tab("/chronicle", "Statistik", "Figures"),
      ),
      place(
        "Kasse",
        "Money",
        tab("/tab", "Abend", "Tab"),
        tab("/cash", "Kassenbuch", "Cash book"),
        tab("/fines", "Preise", "Prices", "guests"),
      ),
      page("/rules", "Regeln", "Rules"),
      page("/members", "Mitglieder", "Members", "host"),
    ],
  },
  {
    name: { de: "Einrichten", en: "Set up" },
    places: [
      place(
        "Einstellungen",
        "Settings",
        tab("/club", "Club", "Club", "host"),
        tab("/fines", "Preise", "Prices", "host"),
        tab("/show", "Show", "Show", "host"),
        tab("/devices", "Geräte", "Devices", "host"),
      ),
      place(
        "Daten",
        "Data",
        tab("/backup", "Sicherung", "Backup", "host"),
        tab("/import", "Alte Ergebnisse", "Old results", "host"),
      ),
      page("/cups", "Unsere Becher", "Our cups", "host"),
    ],
  },
];

/** Only what this device may use. */
export function doorsFor(isHost: boolean): { name: Texts; places: Place[] }[] {
  const isOpen = ({ only }: Tab) => only !== (isHost ? "guests" : "host");
  return DOORS.map(({ name, places }) => ({
    name,
    places: places.map((one) => ({ ...one, tabs: one.tabs.filter(isOpen) })).filter(({ tabs }) => tabs.length > 0),
  })).filter(({ places }) => places.length > 0);
}

export const isHere = ({ path }: Tab) => path === location.pathname;

/** A table's number goes along to the table, and a season or an evening from one tab to the next. */
export function addressOfTab({ path }: Tab, within: Place): string {
  const carried = path === "/" ? ["place"] : within.tabs.some(isHere) ? ["season", "evening"] : [];
  const query = [...new URLSearchParams(location.search)].filter(([key]) => carried.includes(key));
  return query.length > 0 ? `${path}?${new URLSearchParams(query)}` : path;
}
