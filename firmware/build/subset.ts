// The language that the cup may use. Lowering to ES5 mends most of what Espruino lacks; this refuses the rest.

import { type AnyNode, parse } from "acorn";
import { fullAncestor } from "acorn-walk";

const MISSING_GLOBALS = ["Map", "Set", "WeakMap", "WeakSet", "WeakRef", "Symbol", "Proxy", "Reflect", "BigInt", "Intl"];
const MISSING_MEMBERS = [
  ...["Math.imul", "Math.trunc", "Math.hypot", "Math.log2", "Math.log10", "Math.cbrt", "Math.fround", "Math.clz32"],
  ...["Number.isInteger", "Number.isFinite", "Number.isNaN", "Number.parseInt", "Number.parseFloat"],
  ...["Object.freeze", "Object.is", "Array.from", "Array.of"],
];
const MISSING_METHODS = ["flat", "flatMap", "at", "finally", "findLast", "findLastIndex", "matchAll", "codePointAt"];
const SAME_EVERY_BOOT = ["Math.random", "E.hwRand"];
const WIDE = /[\u0100-\uffff]/;

function nameOf(node: AnyNode): string | undefined {
  return node.type === "Identifier" ? node.name : undefined;
}

function memberObjection(
  node: AnyNode & { type: "MemberExpression" },
  parent: AnyNode | undefined,
): string | undefined {
  if (node.computed) return undefined;
  const member = nameOf(node.property) ?? "";
  const path = `${nameOf(node.object)}.${member}`;
  const called = parent?.type === "CallExpression" && parent.callee === node;
  if (SAME_EVERY_BOOT.includes(path)) return `${path} gives the same numbers after every boot`;
  if (MISSING_MEMBERS.includes(path)) return `Espruino has no ${path}`;
  if (called && MISSING_METHODS.includes(member)) return `Espruino has no .${member}()`;
  if (called && member === "sort") return "Espruino's sort is not stable";
  if (member === "length" && parent?.type === "AssignmentExpression" && parent.left === node)
    return "Espruino cannot set a length";
  return undefined;
}

function objection(node: AnyNode, parent: AnyNode | undefined): string | undefined {
  if (node.type === "MemberExpression") return memberObjection(node, parent);
  if (node.type === "Identifier" && MISSING_GLOBALS.includes(node.name)) return `Espruino has no ${node.name}`;
  if (node.type === "LabeledStatement") return "Espruino has no labels";
  if (node.type === "ClassBody") return "classes are not lowered: Espruino shares their fields between instances";
  if (node.type === "SpreadElement" || node.type === "RestElement")
    return "spread and rest need helpers that Espruino cannot run";
  if (node.type === "TemplateLiteral" && node.expressions.length > 0)
    return "a template is lowered to concat, which skips undefined on Espruino; use +";
  if (node.type === "TaggedTemplateExpression") return "Espruino has no tagged templates";
  if (node.type === "VariableDeclaration" && node.kind === "var") return "Espruino does not hoist var";
  if (node.type === "ArrayExpression" && node.elements.includes(null)) return "Espruino has no holes in arrays";
  if (node.type === "BinaryExpression" && node.operator === "instanceof")
    return "Espruino gets instanceof wrong for errors";
  if (node.type === "SwitchStatement" && node.cases.slice(0, -1).some((branch) => !branch.test))
    return "Espruino needs default after every case";
  if ("generator" in node && (node.generator || node.async)) return "Espruino has no generators or async functions";
  if (node.type === "TemplateElement" && WIDE.test(node.value.cooked ?? "")) return "Espruino's strings are bytes";
  if (node.type !== "Literal") return undefined;
  if (node.regex && /[?{]/.test(node.regex.pattern)) return "Espruino misreads ? and {n,m} in a regular expression";
  if (node.bigint) return "Espruino has no BigInt";
  if (typeof node.value === "string" && WIDE.test(node.value)) return "Espruino's strings are bytes";
  return undefined;
}

/** One line for each thing in a module's JavaScript that Espruino would get wrong: the reason, then the code. */
export function objections(code: string): string[] {
  const found: string[] = [];
  fullAncestor(parse(code, { ecmaVersion: "latest", sourceType: "module" }), (node, _state, ancestors) => {
    const reason = objection(node as AnyNode, ancestors.at(-2) as AnyNode | undefined);
    if (reason) found.push(`${reason}: ${code.slice(node.start, node.end).split("\n")[0]}`);
  });
  return found;
}
