/** What every tab of a process shares: compiled scripts and templates, which hold no state. */
import { readFileSync } from "node:fs";
import { compileFunction } from "node:vm";
import Handlebars from "handlebars";

function once<T>(make: (key: string) => T): (key: string) => T {
  const made = new Map<string, T>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as T;
  };
}

export const textOf = once((file) => readFileSync(file, "utf8"));

const scripts = new Map<string, { names: string[]; run: (...values: unknown[]) => void }>();

/**
 * Runs a file with the properties of `window` as its globals. They are the parameters of one function that all tabs
 * call: unlike a `vm` context for each tab, this keeps the code that V8 has optimised, and reads a global at full speed.
 */
export function runScript(file: string, window: object): void {
  let script = scripts.get(file);
  if (!script) {
    const code = textOf(file);
    const words = new Set(code.match(/[A-Za-z_$][\w$]*/g));
    const names = [...words].filter(
      (word) => word in window && !(word in Object.prototype) && !/^(eval|undefined)$/.test(word),
    );
    const run = compileFunction(code, names, { filename: file }) as () => void;
    scripts.set(file, (script = { names, run }));
  }
  script.run.apply(
    window,
    script.names.map((name) => Reflect.get(window, name) as unknown),
  );
}

/** Gives the value of a script's last statement, with the properties of `window` as its globals. */
export const evaluateIn = compileFunction("with (window) return eval(arguments[1]);", [
  "window",
]) as (window: object, source: string) => unknown;

const specificationOf = once((key) => {
  const [source, options] = JSON.parse(key) as [string, object];
  return compileFunction(`return ${String(Handlebars.precompile(source, options))}`)() as object;
});

/** Handlebars with helpers and partials of its own. A template is compiled for the first tab that draws it. */
export function createHandlebars(): typeof Handlebars {
  const own = Handlebars.create();
  const compile = (source: string, options: object = {}): Handlebars.TemplateDelegate => {
    let template: Handlebars.TemplateDelegate | undefined;
    return (context, runtime) =>
      (template ??= own.template(specificationOf(JSON.stringify([source, options]))))(
        context,
        runtime,
      );
  };
  return Object.assign(own, { compile });
}
