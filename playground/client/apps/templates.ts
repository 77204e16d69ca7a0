/** Handlebars, with the core helpers that Foundry adds to it. */
import Handlebars from "handlebars";
import { asData, escapeHTML, messageOf, type Data } from "../../shared/data";
import { isReading, requestRead } from "../connection";
import { i18n } from "../i18n";
import footer from "../templates/footer.hbs?raw";
import header from "../templates/header.hbs?raw";
import tabNavigation from "../templates/tab-navigation.hbs?raw";
import tracker from "../templates/tracker.hbs?raw";

export { Handlebars };

const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": tabNavigation,
  "templates/sidebar/tabs/combat/header.hbs": header,
  "templates/sidebar/tabs/combat/tracker.hbs": tracker,
  "templates/sidebar/tabs/combat/footer.hbs": footer,
};

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();
let release: () => void;
/** What `loadTemplates` waits for, until the sidebar starts to draw. */
let hold: Promise<void> | undefined = new Promise((resolve) => (release = resolve));

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  const source = CORE_TEMPLATES[path] ?? (await requestRead("template", path));
  if (typeof source !== "string") throw new Error(`There is no template at ${path}`);
  return Handlebars.compile(source, { preventIndent: true });
}

/** A template can be used as a partial only once it has been loaded, under `name`. */
async function getTemplate(
  path: string,
  name = path,
  delay?: Promise<void>,
): Promise<Handlebars.TemplateDelegate> {
  const loading = templates.get(path) ?? compile(path);
  templates.set(path, loading);
  const [template] = await Promise.all([loading, delay]);
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  const named = Array.isArray(paths)
    ? paths.map((path) => [path, path] as const)
    : Object.entries(paths);
  return Promise.all(named.map(([name, path]) => getTemplate(path, name, hold)));
}

/**
 * Foundry may draw its sidebar before the templates asked for during `init` are there. Here it always does: they
 * arrive once the drawing is over, or has stopped to wait for them.
 */
export async function drawBeforeTemplates(draw: () => Promise<unknown>): Promise<void> {
  hold = undefined;
  const drawing = draw();
  const stalled = async (): Promise<void> => {
    do await new Promise((resolve) => setTimeout(resolve, 10));
    while (isReading());
  };
  await Promise.race([drawing, stalled()]);
  release();
  await drawing;
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(context, {
      allowProtoMethodsByDefault: true,
      allowProtoPropertiesByDefault: true,
    });
  } catch (cause) {
    throw new Error(`${path}: ${messageOf(cause)}`, { cause });
  }
}

function selectOptions(choices: object, { hash }: Handlebars.HelperOptions): Handlebars.SafeString {
  const { selected, blank, localize, valueAttr, labelAttr = "label" } = hash as Data;
  const chosen = [selected ?? []].flat().map(String);
  const options = Object.entries(choices).map(
    ([key, choice]: [string, unknown]): [string, string] => {
      const entry = typeof choice === "object" ? (choice as Data) : { [String(labelAttr)]: choice };
      const fallback = Array.isArray(choices) ? (entry.value ?? key) : key;
      const text = String(entry[String(labelAttr)]);
      return [
        String(valueAttr ? entry[String(valueAttr)] : fallback),
        localize ? i18n.localize(text) : text,
      ];
    },
  );
  if (typeof blank === "string")
    options.unshift(["", localize && blank ? i18n.localize(blank) : blank]);
  const markup = options.map(
    ([value, text]) =>
      `<option value="${escapeHTML(value)}"${chosen.includes(value) ? " selected" : ""}>${escapeHTML(text)}</option>`,
  );
  return new Handlebars.SafeString(markup.join(""));
}

Handlebars.registerHelper({
  selectOptions,
  localize(key: unknown, { hash }: Handlebars.HelperOptions): string {
    const values = asData(hash);
    return Object.keys(values).length > 0
      ? i18n.format(String(key), values)
      : i18n.localize(String(key));
  },
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // The result is not escaped, so a name must not go through it.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  lt: (a: number, b: number) => a < b,
  lte: (a: number, b: number) => a <= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});
