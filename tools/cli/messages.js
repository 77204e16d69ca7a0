// Plain JavaScript with no dependency: setup.js speaks before anything is installed.
import { readFileSync } from "node:fs";

const language = Intl.DateTimeFormat().resolvedOptions().locale.startsWith("fr") ? "fr" : "en";

/** @typedef {keyof typeof import("../../lang/cli/en.json")} MessageKey */

/** @type {Record<MessageKey, string | string[]>} */
const texts = JSON.parse(
  readFileSync(new URL(`../../lang/cli/${language}.json`, import.meta.url), "utf8"),
);

/**
 * A text of the command line, in the language of the user's locale.
 * @param {MessageKey} key
 * @param {Record<string, string | number>} [data]
 * @returns {string}
 */
export function message(key, data = {}) {
  const text = [texts[key]].flat().join("\n");
  return text.replace(/\{(\w+)\}/g, (_match, name) => String(data[name]));
}

/** What stops a command, said so that its user can act on it. */
export class Failure extends Error {
  /**
   * @param {MessageKey} key
   * @param {Record<string, string | number>} [data]
   */
  constructor(key, data) {
    super(message(key, data));
    this.key = key;
  }
}

/**
 * Runs a command. A `Failure` is shown without a stack.
 * @param {() => void | Promise<void>} command
 * @returns {Promise<void>}
 */
export async function runCommand(command) {
  try {
    await command();
  } catch (error) {
    console.error(error instanceof Failure ? error.message : error);
    process.exitCode = 1;
  }
}
