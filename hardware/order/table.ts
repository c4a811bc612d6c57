import { stringify } from "csv-stringify/sync";

export type Table = string[][];

/** Plain ASCII without a byte order mark, which spreadsheets and an assembly service's upload read alike. */
export const toCsv = (table: Table) => stringify(table);

export const toMarkdown = ([head = [], ...rows]: Table) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const bold = (text: string | number) => `**${text}**`;
