/* Token bars. They show derived data, which Foundry cannot write: what is typed in one becomes a command. */
import * as v from "valibot";
import { wholeInput } from "../engine/commands/inputs";

/** What the user typed: `-3` is a change, `5` a value. */
export interface TypedInBar {
  value: number;
  isDelta: boolean;
}

/** The input of a bar's command. */
export const barEntries = {
  actor: v.string(),
  value: wholeInput("BM.Field.bar", -9999),
  isDelta: v.boolean(),
};

export const valueAfterTyping = (current: number, { value, isDelta }: TypedInBar): number =>
  isDelta ? current + value : value;

/** The command to send, by the attribute of an actor's model that a bar shows. */
export type TokenBars = Record<string, (input: TypedInBar & { actor: string }) => Promise<unknown>>;

export const barCommands = new Map<string, TokenBars[string]>();

export function registerBars(bars: TokenBars): void {
  for (const [attribute, command] of Object.entries(bars)) barCommands.set(attribute, command);
}
