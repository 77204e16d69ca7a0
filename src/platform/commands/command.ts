import * as v from "valibot";
import { valueAt } from "../core/data";
import { phrase, Refusal, refuse } from "../core/refusal";
import { stableId } from "../core/text";
import { findDocument } from "../foundry/adapter";
import { holderOf, viewedScene } from "../foundry/document-store";
import { notify } from "../foundry/i18n";
import { commit } from "../transactions/commit";
import { holdsReceipt, receiptsOf } from "../transactions/plan";
import { bindName } from "../ui/controls";
import { CommandDraft } from "./command-draft";
import { parseInput, type Input, type Output } from "./inputs";
import { dispatch, type Execute } from "./relay";

/** Sends a command. Resolves to its id, which is also that of the card it posts, or to null once refused. */
export type Command<Entries extends v.ObjectEntries> = CommandDefinition &
  ((input: Input<Entries>) => Promise<string | null>);

/** What a ruleset lists in its index of commands. */
export interface CommandDefinition {
  readonly commandName: string;
}

export type Run<Args extends unknown[]> = (
  draft: CommandDraft,
  ...args: Args
) => void | Promise<void>;

interface Handler {
  run: Run<[input: unknown]>;
  anchor: string | undefined;
}

const handlers = new Map<string, Handler>();

export const execute: Execute = async ({ id, name, input, scene }, sender) => {
  const draft = new CommandDraft(id, sender, scene);
  try {
    const { run, anchor } = handlers.get(name) ?? refuse("badInput", { field: name });
    const repeated =
      findDocument(`ChatMessage.${id}`) ||
      (anchor && holdsReceipt(String(valueAt(input, [anchor])), id));
    if (!repeated) {
      await run(draft, input);
      await commit(draft, name);
    }
    return { warnings: draft.warnings, events: draft.events };
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    const refusal =
      error instanceof Refusal
        ? error.phrase
        : phrase("BM.Error.unexpected", { cause: String(error) });
    return { refusal, warnings: [], events: [] };
  }
};

export function register<Entries extends v.ObjectEntries>(
  name: string,
  entries: Entries,
  handler: Handler,
): Command<Entries> {
  handlers.set(name, handler);
  const { anchor } = handler;
  const send = async (given: unknown): Promise<string | null> => {
    const input = Object.fromEntries(
      Object.keys(entries).map((key) => [key, valueAt(given, [key])]),
    );
    const ticket = foundry.utils.randomID();
    const state = anchor && receiptsOf(holderOf(String(input[anchor]))).at(-1);
    const id = anchor ? stableId(JSON.stringify([name, input, state, game.user.id])) : ticket;
    const { refusal, warnings } = await dispatch(execute, {
      kind: "request",
      ticket,
      id,
      name,
      input,
      scene: viewedScene(),
    });
    for (const message of refusal ? [refusal] : warnings) notify("warn", message);
    return refusal ? null : id;
  };
  bindName(name, send);
  return Object.assign(send, { commandName: name });
}

/**
 * Declares a command, which any element with `data-do="<name>"` also sends. `anchor` names the input that holds the
 * UUID of a document that it writes: sent twice before that document changes, the command then happens once.
 */
export function defineCommand<Entries extends v.ObjectEntries>(
  name: string,
  entries: Entries,
  run: Run<[input: Output<Entries>]>,
  anchor?: keyof Entries & string,
): Command<Entries> {
  return register(name, entries, {
    run: (draft, input) => run(draft, parseInput(entries, input)),
    anchor,
  });
}
