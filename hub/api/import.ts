// Old results from a club's spreadsheet.

/** Whether 01/02/2024 is in February or in January. */
export const DATE_ORDERS = ["dmy", "mdy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What an import would bring, or has brought. */
export interface ImportPreview {
  readonly evenings: number;
  readonly from: string;
  readonly to: string;
  /** One for each player and evening. Of them, `known` were imported before, and `changed` replace other figures. */
  readonly results: number;
  readonly known: number;
  readonly changed: number;
  readonly people: readonly {
    readonly spelling: string;
    /** Whom it is taken for, and whether the roster has that name. */
    readonly name: string;
    readonly inRoster: boolean;
    /** Near spellings, the nearest first. They count only if they are chosen. */
    readonly suggestions: readonly string[];
    readonly evenings: number;
    /** Null is unknown. */
    readonly games: number | null;
    readonly lost: number | null;
  }[];
  /** Titles, sums, remarks, and sheets without results. */
  readonly skipped: readonly string[];
  /** Null for a preview, and if nothing in the file was new. */
  readonly id: number | null;
}

export interface ImportLine extends Pick<ImportPreview, "evenings" | "from" | "to" | "results"> {
  readonly id: number;
  readonly file: string;
  readonly takenBack: boolean;
}

/** A sheet as it was read, on its way to the books. */
export interface ReadSheet {
  readonly spellings: readonly { readonly spelling: string; readonly suggestions: readonly string[] }[];
  readonly skipped: readonly string[];
  /** As JSON, which passes through the table's thread in a fraction of the time that its many rows would. */
  readonly results: string;
}
