import type * as v from "valibot";
import { valueAt, type Data } from "../core/data";
import { stableId } from "../core/text";
import { documentStore } from "../foundry/document-store";
import { notify } from "../foundry/i18n";
import { viewedScene } from "../foundry/scenes";
import { receiptsOf } from "../transactions/receipts";
import type { CommandDraft } from "./command-draft";
import { execute, handlers, type Handler } from "./execute";
import { parseInput, type Input, type Output } from "./inputs";
import { dispatch } from "./relay";

/** Resolves to the command's id, which is also that of the card it posts, or to null once refused. */
type Sent = Promise<string | null>;

/** What an index of commands lists. */
export interface CommandDefinition {
  readonly commandName: string;
  readonly handler: Handler;
  readonly send: (input: unknown) => Sent;
}

/** Calling it sends it. */
export type Command<Entries extends v.ObjectEntries> = CommandDefinition &
  ((input: Input<Entries>) => Sent);

export type Run<Args extends unknown[]> = (
  draft: CommandDraft,
  ...args: Args
) => void | Promise<void>;

/** The same for two presses, until the anchor is written. */
function anchoredId(name: string, input: Data, anchor: string): string {
  const lastReceipt = receiptsOf(documentStore, String(input[anchor])).at(-1);
  return stableId(JSON.stringify([name, input, lastReceipt, game.user.id]));
}

export function commandOf<Entries extends v.ObjectEntries>(
  name: string,
  entries: Entries,
  handler: Handler,
): Command<Entries> {
  async function send(given: unknown): Sent {
    const input = Object.fromEntries(
      Object.keys(entries).map((key) => [key, valueAt(given, [key])]),
    );
    const ticket = foundry.utils.randomID();
    const id = handler.anchor ? anchoredId(name, input, handler.anchor) : ticket;
    const request = { kind: "request", ticket, id, name, input, scene: viewedScene() } as const;
    const { refusal, warnings } = await dispatch(execute, request);
    for (const message of refusal ? [refusal] : warnings) notify("warn", message);
    return refusal ? null : id;
  }
  return Object.assign(send, { commandName: name, handler, send });
}

/**
 * Declares a command. Once it is listed in an index, any element with `data-do="<name>"` also sends it. `anchor` names the input that holds the
 * UUID of a document that it writes: sent twice before that document changes, the command then happens once.
 */
export function defineCommand<Entries extends v.ObjectEntries>(
  name: string,
  entries: Entries,
  run: Run<[input: Output<Entries>]>,
  anchor?: keyof Entries & string,
): Command<Entries> {
  return commandOf(name, entries, {
    run: (draft, input) => run(draft, parseInput(entries, input)),
    anchor,
  });
}

export function registerCommands(commands: readonly CommandDefinition[]): void {
  for (const { commandName, handler } of commands) handlers.set(commandName, handler);
}
