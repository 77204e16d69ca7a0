import * as v from "valibot";
import { valueAt } from "../../core/data";
import { sendCommand } from "../relay/sending";
import { undoneBySender } from "../transactions/undo";
import type { CommandDraft } from "./command-draft";
import { parseInput, type Input, type Output } from "./inputs";
import { registry, type RegisteredCommand } from "./registry";
import { admitSender, type Senders } from "./senders";

/** Resolves to the command's id, which is also that of the card it posts, or to null once refused. */
type Sent = Promise<string | null>;

/** What an index of commands lists. */
export interface CommandDefinition extends RegisteredCommand {
  readonly commandName: string;
  readonly senderUndoes: boolean;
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
  {
    input: entries,
    direct,
    rolls,
    senderUndoes = false,
  }: Omit<CommandOptions<Entries>, "by"> & { direct?: unknown },
  handler: RegisteredCommand["handler"],
): Command<Entries> {
  function send(given: unknown): Sent {
    const fields = Object.keys(entries).map((key) => [key, valueAt(given, [key])]);
    return sendCommand(name, Object.fromEntries(fields));
  }
  const kindIfNoDice = direct ? "set" : "queued";
  const kind: RegisteredCommand["kind"] = rolls ? "roll" : kindIfNoDice;
  return Object.assign(send, { commandName: name, kind, senderUndoes, handler, send });
}

export interface CommandOptions<Entries extends v.ObjectEntries, Rest extends unknown[] = []> {
  /** Who may send it, besides a GM. */
  by: NoInfer<Senders<[input: Output<Entries>, ...Rest]>>;
  /** What the user meant and saw, so that a command which is already fulfilled does nothing. */
  input: Entries;
  /** Whether it rolls its sender's dice, which then fall on the sender's tab. */
  rolls?: boolean | undefined;
  /**
   * Whether a player may undo it though it changed documents that are not theirs, such as the other end of a tie. A step
   * that rolled dice stays the GM's to undo.
   */
  senderUndoes?: boolean | undefined;
}

interface DirectOption<Entries extends v.ObjectEntries> {
  /**
   * Whether it only sets values or posts a card, and counts from nothing that others change. Its sender's tab then writes
   * it with no queue, provided that this is one write within the sender's rights.
   */
  direct?: NoInfer<true | ((input: Output<Entries>) => boolean)>;
}

/** Declares a command. Once a feature's index lists it, any element with `data-do="<name>"` also sends it. */
export function defineCommand<Entries extends v.ObjectEntries>(
  name: string,
  options: CommandOptions<Entries> & DirectOption<Entries>,
  run: Run<[input: Output<Entries>]>,
): Command<Entries> {
  const { by, input: entries, direct } = options;
  return commandOf(name, options, (draft, given) => {
    const [input] = admitSender(by, draft.sender, (): [Output<Entries>] => [
      parseInput(entries, given),
    ]);
    draft.mayBeDirect = direct === true || (direct?.(input) ?? false);
    return run(draft, input);
  });
}

export function registerCommands(commands: readonly CommandDefinition[]): void {
  for (const command of commands) {
    registry.set(command.commandName, command);
    if (command.senderUndoes) undoneBySender.add(command.commandName);
  }
}
