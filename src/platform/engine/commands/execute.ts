/* Running a command on the tab that leads. */
import { isData } from "../../core/data";
import { phrase, Refusal, refuse, type Phrase } from "../../core/refusal";
import { admitInvolved, audienceOfNew } from "../../secrecy/audience";
import { storedLine } from "../../secrecy/notices";
import { leasedStore } from "../relay/leader";
import { LeadLost } from "../relay/leadership";
import type { Reply, SentCommand } from "../relay/messages";
import type { ScrollingText } from "../transactions/store";
import { transact, type Outcome, type Recording } from "../transactions/transaction";
import { CommandDraft } from "./command-draft";
import { animateDice, messageData, noticeCard } from "./posting";

export type Handler = (draft: CommandDraft, input: unknown) => void | Promise<void>;

export const handlers = new Map<string, Handler>();

const gates: (() => void)[] = [];

/** `gate` is called before every command, and stops it by refusing. */
export function addCommandGate(gate: () => void): void {
  gates.push(gate);
}

export function requireOpenGates(): void {
  for (const gate of gates) gate();
}

function recordingOf(draft: CommandDraft): Recording {
  if (draft.undoRecording) return draft.undoRecording;
  if (draft.newCard) return { kind: "newCard", message: messageData(draft, draft.newCard) };
  if (draft.card) return { kind: "step", card: draft.card.uuid };
  // Several writes need a card to hold their plan, even with nothing to say.
  if (draft.lines.length === 0 && draft.changes().length < 2) return { kind: "none" };
  return { kind: "newCard", message: messageData(draft, noticeCard(draft)) };
}

function scrollingTextsOf(draft: CommandDraft): ScrollingText[] {
  const { newCard, card, scrollingTexts } = draft;
  const audience = newCard ? audienceOfNew(draft, newCard) : card;
  const isHidden = audience !== null && audience.whisper.length > 0;
  return isHidden ? [] : [...scrollingTexts].map(([actor, text]) => ({ actor, text }));
}

function outcomeOf(draft: CommandDraft): Outcome {
  // A notice card holds its lines itself; any other shows them under its own content.
  const linesGoInStep = draft.lines.length > 0 && (draft.card !== null || draft.newCard !== null);
  return {
    recording: recordingOf(draft),
    rolled: draft.rolls.length > 0,
    lines: linesGoInStep ? JSON.stringify(draft.lines.map(storedLine)) : "",
    scrollingTexts: scrollingTextsOf(draft),
  };
}

/** Any text of its input may be a UUID. */
const textsIn = (input: unknown): string[] =>
  Object.values(isData(input) ? input : {}).filter((value) => typeof value === "string");

function refusalFor(error: unknown): Phrase {
  if (error instanceof Refusal) return error.phrase;
  console.error(error);
  return phrase("BM.Error.unexpected", { cause: String(error) });
}

export async function execute(
  { id, name, input, scene }: SentCommand,
  sender: User,
): Promise<Reply> {
  const draft = new CommandDraft(id, sender, scene);
  async function run(): Promise<Outcome> {
    const handler = handlers.get(name) ?? refuse("badInput", { field: name });
    await handler(draft, input);
    admitInvolved(draft);
    return outcomeOf(draft);
  }
  try {
    requireOpenGates();
    const { repeated, warnings } = await transact(leasedStore, {
      command: name,
      sender,
      draft,
      named: textsIn(input),
      run,
    });
    if (repeated) return { warnings: [], hookCalls: [] };
    animateDice(draft);
    return { warnings: [...draft.warnings, ...warnings], hookCalls: draft.hookCalls };
  } catch (error) {
    if (error instanceof LeadLost) throw error;
    return { refusal: refusalFor(error), warnings: [], hookCalls: [] };
  }
}
