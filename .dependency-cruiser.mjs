// Who may import whom. docs/architecture.md draws the same picture.

/** The hub's rows, top down. Each may import only from rows below it, so two folders of one row know nothing of each other. */
const ROWS = [
  ["cli/"],
  ["hub\\.ts"],
  ["backup/"],
  ["features/"],
  ["parts\\.ts"],
  ["books/", "sim/", "flash/"],
  ["play/", "cups/"],
  ["http/"],
  ["files/"],
  ["runtime/"],
  ["domain/"],
  ["api/"],
];

const inHub = (parts) => `^hub/(${parts.join("|")})`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const PROJECT = "^(shared|firmware|hub|hardware|scripts|test)/";
/** `from` imports nothing of the project but itself and `allowed`. */
const only = (name, from, ...allowed) => forbid(name, { path: from }, { path: PROJECT, pathNot: [from, ...allowed] });

const downwards = ROWS.flatMap((row, at) =>
  row.map((part) => only("hub-imports-only-rows-below", inHub([part]), "^shared/", ...ROWS.slice(at + 1).map(inHub))),
);

export default {
  forbidden: [
    forbid("no-circles", {}, { circular: true }),
    ...downwards,
    forbid("every-hub-file-has-a-row", { path: "^hub/", pathNot: inHub([...ROWS.flat(), "web/"]) }, {}),
    forbid(
      "a-feature-is-handed-another",
      { path: "^hub/features/([^/]+)/" },
      { path: "^hub/features/", pathNot: "^hub/features/$1/" },
    ),
    forbid(
      "a-feature-is-entered-by-its-start",
      { path: "^hub/", pathNot: "^hub/features/" },
      { path: "^hub/features/", pathNot: "/start\\.ts$" },
    ),
    only("pages-import-only-api-domain-and-shared", "^hub/web/", "^hub/(api|domain)/", "^shared/"),
    only("shared-stands-alone", "^shared/"),
    forbid("no-node-in-a-browser", { path: "^(shared|hub/api|hub/domain|hub/web)/" }, { dependencyTypes: ["core"] }),
    forbid("shared-cup-imports-only-itself", { path: "^shared/cup/" }, { pathNot: "^shared/cup/" }),
    forbid(
      "firmware-imports-only-shared-cup",
      { path: "^firmware/", pathNot: "^firmware/build/" },
      { path: PROJECT, pathNot: "^(firmware|shared/cup)/" },
    ),
    only("hardware-imports-only-the-pin-map", "^hardware/", "^firmware/board/pins\\.ts$"),
  ],
  options: {
    // Types count too: a circle of types is as hard to read as one of values.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^hardware/(node_modules|out)/" },
    skipAnalysisNotInRules: true,
  },
};
