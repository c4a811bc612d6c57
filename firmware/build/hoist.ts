import { type AnyNode, parse } from "acorn";
import { full } from "acorn-walk";

/** Espruino searches a scope from its first name on, and a tick reads the cup's state far more often than it calls. */
function isPlainState(node: AnyNode): boolean {
  return (
    node.type === "VariableDeclaration" &&
    node.declarations.every(
      ({ init }) => !init || (init.type === "UnaryExpression" ? init.argument : init).type === "Literal",
    )
  );
}

/**
 * Moves each function declaration to the top of its block, since Espruino defines a function only when it gets there.
 * The program's plain variables go in front of them.
 */
export function hoist(code: string): string {
  let hoisted = code;
  // The walk visits inner blocks first, and reordering a block keeps its length, so all other positions stay true.
  full(parse(code, { ecmaVersion: "latest", sourceType: "module" }), (visited) => {
    const block = visited as AnyNode;
    if (block.type !== "BlockStatement" && block.type !== "Program") return;
    const rank = (node: AnyNode) =>
      block.type === "Program" && isPlainState(node) ? 0 : node.type === "FunctionDeclaration" ? 1 : 2;
    const pieces = block.body.map((node, at) => ({
      rank: rank(node),
      text: hoisted.slice(node.start, block.body[at + 1]?.start ?? node.end),
    }));
    const sorted = pieces
      .toSorted((a, b) => a.rank - b.rank)
      .map(({ text }) => text)
      .join("");
    const start = block.body[0]?.start ?? 0;
    hoisted = hoisted.slice(0, start) + sorted + hoisted.slice(start + sorted.length);
  });
  return hoisted;
}
