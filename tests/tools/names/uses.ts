/** Finds the language keys and the controls that code and templates name. */
import ts from "typescript";
import { ANY, placeOf, type Code } from "./code";

export interface Use {
  /** It may hold `ANY`. */
  name: string;
  place: string;
}

export type Templates = Record<string, string>;

const at = (place: string, names: string[]): Use[] => names.map((name) => ({ name, place }));
const KEY = /^(BM|TYPES)\./;
const plurals = (key: string): string[] => [`${key}.one`, `${key}.many`];

/** The platform builds these from codes and names, which are read where they are declared. */
const DERIVED = /^BM\.(Error|Setting|Step)\.\*/;

function firstArguments(
  code: Code,
  callee: string,
  names: (value: string, call: ts.Node) => string[] = (value) => [value],
): Use[] {
  return code.callsTo(callee).flatMap((call) => {
    const values = code.valuesOf(call.arguments?.[0]);
    return at(
      placeOf(call),
      values.flatMap((value) => names(value, call)),
    );
  });
}

function keysIn(code: Code, node: ts.StringLiteralLike | ts.TemplateExpression): string[] {
  let outer: ts.Node = node;
  while (ts.isConditionalExpression(outer.parent) || ts.isParenthesizedExpression(outer.parent))
    outer = outer.parent;
  const call = outer.parent;
  const callee = ts.isCallExpression(call) && call.arguments[0] === outer ? call : null;
  const keys = code.valuesOf(node);
  if (callee?.expression.getText() === "plural") return keys.flatMap(plurals);
  if (callee?.expression.getText() !== "labelled") return keys;
  return keys.flatMap((prefix) =>
    code.elementsOf(callee.arguments[1]).map((id) => `${prefix}.${id}`),
  );
}

export function keysInCode(code: Code): Use[] {
  const written = code.nodes
    .filter((node) => ts.isStringLiteralLike(node) || ts.isTemplateExpression(node))
    .filter((node) => KEY.test(ts.isTemplateExpression(node) ? node.head.text : node.text))
    .flatMap((node) => at(placeOf(node), keysIn(code, node)));
  const labels = (key: string, call: ts.Node): string[] =>
    /hidden: true/.test(call.getText()) ? [] : [`BM.Setting.${key}.name`, `BM.Setting.${key}.hint`];
  return [
    ...written.filter(({ name }) => !DERIVED.test(name)),
    ...firstArguments(code, "Refusal", (value) => [`BM.Error.${value}`]),
    ...firstArguments(code, "defineSetting", labels),
    ...firstArguments(code, "defineCardCommand", (name) => [`BM.Step.${name}`]),
  ];
}

function matches(
  templates: Templates,
  pattern: RegExp,
  names: (match: RegExpExecArray) => string[],
): Use[] {
  return Object.entries(templates).flatMap(([file, text]) =>
    [...text.matchAll(pattern)].flatMap((match) =>
      at(`${file}:${text.slice(0, match.index).split("\n").length}`, names(match)),
    ),
  );
}

export function keysInTemplates(templates: Templates): Use[] {
  const pattern =
    /(bmPlural\s+)?(?:\(concat\s+(["'](?:BM|TYPES)\.[^)]*)\)|["']((?:BM|TYPES)\.[\w.]+)["'])/g;
  return matches(templates, pattern, ([, plural, parts, literal]) => {
    const key =
      literal ??
      parts
        .trim()
        .split(/\s+/)
        .map((part) => (/^["']/.test(part) ? part.slice(1, -1) : ANY))
        .join("");
    return plural ? plurals(key) : [key];
  });
}

export const declaredControls = (code: Code): string[] =>
  ["defineControl", "defineCommand", "defineCardCommand"]
    .flatMap((callee) => firstArguments(code, callee))
    .map(({ name }) => name);

/** `data-do="name"`, a choice of names within it, a partial's `do="name"`, and the names that code hands to them. */
export function pressedControls(code: Code, templates: Templates): Use[] {
  const inTemplates = matches(
    templates,
    /\b(?:do|control)="((?:\{\{.*?\}\}|[^"])*)"/g,
    ([, value]) => {
      const chosen = [...value.matchAll(/ifThen \S+ ["']([^"']+)["'] ["']([^"']+)["']/g)].flatMap(
        (match) => match.slice(1),
      );
      const branches = value
        .split(/\{\{(?:[#/]|else).*?\}\}/)
        .map((branch) => branch.replace(/\{\{.*?\}\}/g, ANY));
      return [...chosen, ...branches.filter(Boolean)];
    },
  );
  const inViews = code.nodes
    .filter((node) => ts.isPropertyAssignment(node))
    .filter((node) => ["do", "control"].includes(node.name.getText()))
    .flatMap((node) => at(placeOf(node), code.valuesOf(node.initializer)));
  return [...inTemplates, ...inViews, ...firstArguments(code, "press")].filter(
    ({ name }) => name !== ANY,
  );
}
