import { parseSync, Visitor, type ESTree } from "vite";
import { entryAt, isTooNew, namesIn } from "./features.ts";

// The build lowers syntax. This finds what it cannot lower: globals, members, parts of regular expressions and of HTML.

const GLOBAL_OBJECTS = new Set(["window", "self", "globalThis"]);
/** Where MDN lists the members of a global that is not its own interface. */
const INTERFACES: Record<string, string> = {
  navigator: "Navigator",
  document: "Document",
  performance: "Performance",
  crypto: "Crypto",
  screen: "Screen",
};
/** The build turns a regular expression that is too new into `new RegExp(string)`, which throws only when it runs. */
const PATTERNS: [RegExp, string][] = [
  [/\(\?<[=!]/, "javascript.regular_expressions.lookbehind_assertion"],
  [/\(\?(?:[ims]+|[ims]*-[ims]+):/, "javascript.regular_expressions.modifier"],
];
const UNICODE_SETS = "javascript.builtins.RegExp.unicodeSets";

/** MDN's paths for each member name. Types that are too new are left out, as their constructors are flagged. */
const MEMBERS = new Map<string, string[]>();
for (const group of ["javascript.builtins", "javascript.builtins.Intl", "api"]) {
  for (const type of namesIn(group).filter((name) => !isTooNew(`${group}.${name}`))) {
    for (const name of namesIn(`${group}.${type}`)) {
      MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), `${group}.${type}.${name}`]);
    }
  }
}

export interface Script {
  /** Each use that is too new, with the MDN paths that it may refer to. */
  uses: Map<string, string[]>;
  /** The names of the members that the script defines. */
  members: Set<string>;
}

/**
 * There are no types to go by, so a member of an unknown object is judged by its name: it is too new if it is so on
 * every interface that has it. A use is ignored in a module that also tests for it, as with `typeof`, `in` or `?.`.
 */
export function analyzeScript(code: string): Script {
  const script: Script = { uses: new Map(), members: new Set() };
  const [tested, bound, globals] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const record = (name: string, paths: string[]): void => {
    if (paths.length > 0 && paths.every((path) => isTooNew(path))) script.uses.set(name, paths);
  };
  const recordText = (text: string): void =>
    PATTERNS.forEach(([pattern, path]) => pattern.test(text) && record(path, [path]));
  const define = ({ key }: { key: ESTree.Node }): void => void script.members.add(nameOf(key));
  const bind = ({ id }: { id: ESTree.Node | null }): void => void bound.add(id ? nameOf(id) : "");

  function recordTest(test: ESTree.Expression): void {
    if (test.type === "UnaryExpression") recordTest(test.argument);
    else if (test.type === "LogicalExpression") recordTest(test.right);
    // Only the last name in a chain is safe to be missing.
    else if (test.type === "MemberExpression") tested.add(nameOf(test));
  }

  function recordCall({ callee, arguments: [first, second] }: ESTree.CallExpression | ESTree.NewExpression): void {
    if (callee.type === "Identifier") globals.add(callee.name);
    if (nameOf(callee) === "RegExp" && second?.type === "Literal" && nameOf(second).includes("v"))
      record(UNICODE_SETS, [UNICODE_SETS]);

    // Compiled JSX looks like `jsx("div", { inert: true })`.
    const element = first?.type === "Literal" && second?.type === "ObjectExpression" && `html.elements.${first.value}`;
    if (!element || !entryAt(element)) return;
    record(element, [element]);
    for (const property of second.properties) {
      const name = property.type === "Property" ? nameOf(property.key).toLowerCase() : "";
      const path = [`${element}.${name}`, `html.global_attributes.${name}`].find(entryAt);
      if (path) record(path, [path]);
    }
  }

  const { program, errors } = parseSync("module.js", code);
  if (program.body.length === 0 && errors[0]) throw new Error(errors[0].message);
  new Visitor({
    MemberExpression(node) {
      if (node.optional) tested.add(nameOf(node.object));
      if (node.object.type === "Identifier") globals.add(node.object.name);
      const name = nameOf(node);
      if (GLOBAL_OBJECTS.has(nameOf(node.object))) return void globals.add(name);
      const known = memberOfGlobal(node.object, name);
      if (known) record(`${nameOf(node.object)}.${name}`, [known]);
      else record(`.${name}`, MEMBERS.get(name) ?? []);
    },
    CallExpression(node) {
      if (node.optional) tested.add(nameOf(node.callee));
      recordCall(node);
    },
    NewExpression: recordCall,
    UnaryExpression({ operator, argument }) {
      if (operator === "typeof") tested.add(nameOf(argument));
    },
    LogicalExpression: ({ left }) => recordTest(left),
    IfStatement: ({ test }) => recordTest(test),
    ConditionalExpression: ({ test }) => recordTest(test),
    BinaryExpression({ operator, left, right }) {
      if (operator === "in") tested.add(nameOf(left));
      if (operator === "instanceof") globals.add(nameOf(right));
    },
    Literal(node) {
      if (typeof node.value === "string") recordText(node.value);
      if (!("regex" in node)) return;
      recordText(node.regex.pattern);
      if (node.regex.flags.includes("v")) record(UNICODE_SETS, [UNICODE_SETS]);
    },
    TemplateElement: ({ value }) => recordText(value.raw),
    AssignmentExpression({ left }) {
      if (left.type === "MemberExpression" && left.object.type === "ThisExpression") script.members.add(nameOf(left));
    },
    Property: define,
    PropertyDefinition: define,
    MethodDefinition: define,
    VariableDeclarator: bind,
    FunctionDeclaration: bind,
    ClassDeclaration: bind,
  }).visit(program);

  for (const name of globals) if (!bound.has(name)) record(name, globalNamed(name));
  for (const use of script.uses.keys()) {
    if (use.split(".").some((name) => name && tested.has(name))) script.uses.delete(use);
  }
  return script;
}

function nameOf(node: ESTree.Node): string {
  if (node.type === "Identifier") return node.name;
  if (node.type === "Literal") return String(node.value);
  if (node.type === "ChainExpression") return nameOf(node.expression);
  return node.type === "MemberExpression" && (!node.computed || node.property.type === "Literal")
    ? nameOf(node.property)
    : "";
}

function globalNamed(name: string): string[] {
  return [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].filter(entryAt).slice(0, 1);
}

function memberOfGlobal(object: ESTree.Node, name: string): string | undefined {
  const isGlobal =
    object.type === "Identifier" || (object.type === "MemberExpression" && GLOBAL_OBJECTS.has(nameOf(object.object)));
  const owner = isGlobal ? nameOf(object) : "";
  const type = Object.hasOwn(INTERFACES, owner) ? INTERFACES[owner] : owner;
  return [`javascript.builtins.${type}.${name}`, `api.${type}.${name}_static`, `api.${type}.${name}`].find(entryAt);
}
