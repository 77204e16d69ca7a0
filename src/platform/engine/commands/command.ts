import * as v from "valibot";
import { valueAt } from "../../core/data";
import { notify } from "../../foundry/i18n";
import { viewedScene } from "../../foundry/scenes";
import { relay } from "../relay/sending";
import type { CommandDraft } from "./command-draft";
import { handlers, type Handler } from "./execute";
import { parseInput, type Input, type Output } from "./inputs";
import { requireSender, type Senders } from "./senders";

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

export function commandOf<Entries extends v.ObjectEntries>(
  name: string,
  entries: Entries,
  handler: Handler,
): Command<Entries> {
  async function send(given: unknown): Sent {
    const input = Object.fromEntries(
      Object.keys(entries).map((key) => [key, valueAt(given, [key])]),
    );
    const { id, reply } = await relay.send({ name, input, scene: viewedScene() });
    for (const message of reply.refusal ? [reply.refusal] : reply.warnings) notify("warn", message);
    return reply.refusal ? null : id;
  }
  return Object.assign(send, { commandName: name, handler, send });
}

export interface CommandOptions<Entries extends v.ObjectEntries, Rest extends unknown[] = []> {
  /** Who may send it, besides a GM. */
  by: NoInfer<Senders<[input: Output<Entries>, ...Rest]>>;
  /** What the user meant and saw, so that a command which is already fulfilled does nothing. */
  input: Entries;
}

/** Declares a command. Once a feature's index lists it, any element with `data-do="<name>"` also sends it. */
export function defineCommand<Entries extends v.ObjectEntries>(
  name: string,
  { by, input: entries }: CommandOptions<Entries>,
  run: Run<[input: Output<Entries>]>,
): Command<Entries> {
  return commandOf(name, entries, (draft, given) => {
    const input = parseInput(entries, given);
    requireSender(by, draft.sender, input);
    return run(draft, input);
  });
}

export function registerCommands(commands: readonly CommandDefinition[]): void {
  for (const { commandName, handler } of commands) handlers.set(commandName, handler);
}
