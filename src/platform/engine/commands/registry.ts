/* The commands that can be sent, by name, and what may stop them all. */
import { orRefusal, Refusal } from "../../core/refusal";
import type { SentCommand } from "../relay/messages";
import type { CommandDraft } from "./command-draft";

export interface RegisteredCommand {
  /** A command that may set a value, or that rolls its sender's dice, is first rehearsed on its sender's tab. */
  readonly kind: "set" | "roll" | "queued";
  readonly handler: (draft: CommandDraft, input: unknown) => void | Promise<void>;
}

export const registry = new Map<string, RegisteredCommand>();

const gates: (() => void)[] = [];

/** `gate` is called before every command, and stops it by refusing. */
export function addCommandGate(gate: () => void): void {
  gates.push(gate);
}

export function requireOpenGates(): void {
  for (const gate of gates) gate();
}

/** While a gate is shut every command waits in the queue, behind the migration that may open it. */
export function kindOf({ name }: SentCommand): RegisteredCommand["kind"] {
  if (orRefusal(requireOpenGates) instanceof Refusal) return "queued";
  return registry.get(name)?.kind ?? "queued";
}
