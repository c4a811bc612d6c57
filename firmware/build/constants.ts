import { type Expression, parse } from "acorn";

function literal(node: Expression | null | undefined): string | undefined {
  const value = node?.type === "Literal" ? node.value : undefined;
  return typeof value === "number" || typeof value === "string" ? JSON.stringify(value) : undefined;
}

/**
 * Takes the literals with names in capitals out of a bundle, for esbuild to put in place of those names. On Espruino a
 * name costs up to two variables, and a search through the scope at each use.
 */
export function extractConstants(bundle: string): { code: string; constants: Record<string, string> } {
  const { body } = parse(bundle, { ecmaVersion: "latest", sourceType: "module" });
  const exported = body.flatMap((node) =>
    node.type === "ExportNamedDeclaration"
      ? node.specifiers.map(({ local }) => bundle.slice(local.start, local.end))
      : [],
  );
  const constants: Record<string, string> = {};
  const rest = body.filter((node) => {
    const only =
      node.type === "VariableDeclaration" && node.declarations.length === 1 ? node.declarations[0] : undefined;
    const name = only?.id.type === "Identifier" ? only.id.name : "";
    const value = literal(only?.init);
    if (value === undefined || !/^[A-Z][A-Z\d_]+$/.test(name) || exported.includes(name)) return true;
    constants[name] = value;
    return false;
  });
  return { code: rest.map(({ start, end }) => bundle.slice(start, end)).join("\n"), constants };
}
