import english from "../lang/en.json";
import french from "../lang/fr.json";
import { expandObject, getProperty, mergeObject, type Data } from "../shared/data";
import type { Manifest } from "../shared/protocol";
import { session } from "./session";
import { strict } from "./strict";

const translations: Data = session.lang === "fr" ? french : english;

const has = (key: string): boolean => typeof getProperty(translations, key) === "string";

/** Foundry would show the bare key, or fall back to English; either is a fault worth stopping for. */
function localize(key: string): string {
  const text = getProperty(translations, key);
  if (typeof text !== "string") throw new Error(`Unknown language key "${key}" in ${session.lang}`);
  return text;
}

function format(key: string, values: Data = {}): string {
  return localize(key).replace(/{([^}]+)}/g, (_match, name: string) => {
    if (values[name] === undefined)
      throw new Error(`No value for {${name}} in language key "${key}"`);
    return String(values[name]);
  });
}

export const i18n = strict("game.i18n", { lang: session.lang, has, localize, format });

/** For the places where Foundry takes either a key or a finished text. */
export function label(text: string): string {
  return has(text) || /^[A-Z]\w+(\.[\w-]+)+$/.test(text) ? localize(text) : text;
}

/** One of the host's own texts. */
export const say = (key: string, values?: Data): string => format(`PLAYGROUND.${key}`, values);

export async function fetchTranslations({ id, languages = [] }: Manifest): Promise<Data[]> {
  const paths = languages
    .filter(({ lang }) => lang === session.lang)
    .map(({ path }) => `systems/${id}/${path}`);
  return Promise.all(paths.map(async (path) => (await (await fetch(path)).json()) as Data));
}

export function addTranslations(texts: Data): void {
  mergeObject(translations, expandObject(texts));
}
