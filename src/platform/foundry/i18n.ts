import { withElision } from "../core/elision";
import type { ActorName } from "../core/names";
import { withNames } from "../core/phrases";
import { orRefusal, Refusal, type Phrase, type PhraseData } from "../core/refusal";
import { ANY_PLAYER, knowledgeOf } from "../secrecy/knowledge";
import type { Knowledge } from "../secrecy/rules/knowledge";

// Both are cached, as they are slow to build. Changing the language reloads the page, so they never go stale.
let pluralRules: Intl.PluralRules | undefined;
let percentages: Intl.NumberFormat | undefined;

function formFor(count: number): "one" | "many" {
  pluralRules ??= new Intl.PluralRules(game.i18n.lang);
  return pluralRules.select(count) === "one" ? "one" : "many";
}

/** A text that is written as `<key>.one` and `<key>.many` agrees with the first number in its data. */
function agreeingKey(key: string, data: PhraseData): string {
  const count = Object.values(data).find((value) => typeof value === "number");
  return count !== undefined && game.i18n.has(`${key}.many`) ? `${key}.${formFor(count)}` : key;
}

export function t(key: string, data?: PhraseData): string {
  if (!data) return game.i18n.localize(key);
  const texts: Record<string, string> = {};
  for (const [name, value] of Object.entries(data)) {
    texts[name] = typeof value === "object" ? say(value) : `${value}`;
  }
  const agreeing = agreeingKey(key, data);
  const format = (values: Record<string, string>): string => game.i18n.format(agreeing, values);
  return game.i18n.lang.startsWith("fr") ? withElision(texts, format) : format(texts);
}

/** The name to show for an actor, given what the viewer knows of it. */
export const knownAs = ({ name, present }: Knowledge): string =>
  name ?? t(present ? "BM.Secret.unknown" : "BM.Secret.someone");

/** A phrase or an actor's name, as `game.user` reads it. */
export function say(text: Phrase | ActorName): string {
  return "key" in text ? t(text.key, text.data) : knownAs(knowledgeOf(text));
}

/** The same, as every player may read it, for a text that is stored. */
export function sayToAll(text: Phrase | ActorName): string {
  return "key" in text ? say(withNames(text, sayToAll)) : knownAs(knowledgeOf(text, ANY_PLAYER));
}

/** « Ragnar, Ysolde et Odon ». */
export const listed = (texts: string[]): string =>
  new Intl.ListFormat(game.i18n.lang).format(texts);

/** Translates a phrase, and returns a user's own text unchanged. */
export const sayText = (text: string | Phrase): string =>
  typeof text === "string" ? text : say(text);

/** `<key>.one` or `<key>.many`, by the plural rules of the viewer's language. */
export const plural = (key: string, count: number): string =>
  t(`${key}.${formFor(count)}`, { count });

/** Options for `selectOptions`: each id, labelled by `<prefix>.<id>`. */
export const labelled = (prefix: string, ids: readonly string[]): Record<string, string> =>
  Object.fromEntries(ids.map((id) => [id, t(`${prefix}.${id}`)]));

export const decimal = (value: number): string =>
  value.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });

/** A chance as a percentage. One that is neither nil nor certain never shows as 0 % or 100 %. */
export function percent(chance: number): string {
  const formatter = (percentages ??= new Intl.NumberFormat(game.i18n.lang, { style: "percent" }));
  const format = (value: number): string => formatter.format(value);
  if (chance > 1e-12 && chance < 0.005) return `< ${format(0.01)}`;
  return chance >= 0.995 && chance < 1 - 1e-12 ? `> ${format(0.99)}` : format(chance);
}

/** Shows a notification. The text is escaped, since Foundry reads it as HTML and it may hold names typed by users. */
export function notify(level: "info" | "warn" | "error", message: Phrase): void {
  ui.notifications[level](foundry.utils.escapeHTML(say(message)));
}

/** Runs what a user asked for, and tells them if it is refused. */
export async function notifyOnRefusal<T>(action: () => T | Promise<T>): Promise<T | null> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", error.phrase);
    return null;
  }
}

/** The result of `attempt`, or the text of its refusal. */
export function orProblem<T>(
  attempt: () => T,
): { value: T; problem?: never } | { value?: never; problem: string } {
  const value = orRefusal(attempt);
  return value instanceof Refusal ? { problem: say(value.phrase) } : { value };
}
