/* Running a command in a queue: the leader's, or with no leader its sender's own. */
import { isData } from "../../core/data";
import { phrase, Refusal, refuse, type Phrase } from "../../core/refusal";
import { uuidOf } from "../../core/uuid";
import { admitInvolved, audienceOfNew } from "../../secrecy/audience";
import { storedLine } from "../../secrecy/notices";
import { leadership, leasedStore } from "../relay/leader";
import type { Reply, SentCommand } from "../relay/messages";
import { discardProvisional } from "../transactions/new-card";
import { untilNotOvertaken } from "../transactions/rivals";
import { Interrupted, type ScrollingText } from "../transactions/store";
import {
  transact,
  type Outcome,
  type Recording,
  type Transaction,
} from "../transactions/transaction";
import { CommandDraft } from "./command-draft";
import { replayedDice } from "./dice";
import { followCommand } from "./follow-ups";
import { messageData, noticeCard, shownDice } from "./posting";
import { registry, requireOpenGates } from "./registry";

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
    entered: draft.dice.senders.entered,
    lines: linesGoInStep ? JSON.stringify(draft.lines.map(storedLine)) : "",
    scrollingTexts: scrollingTextsOf(draft),
    dice: shownDice(draft),
  };
}

/** Any text of its input may be a UUID. */
const textsIn = (input: unknown): string[] =>
  Object.values(isData(input) ? input : {}).filter((value) => typeof value === "string");

export function transactionOf({ name, input }: SentCommand, draft: CommandDraft): Transaction {
  async function run(): Promise<Outcome> {
    const { handler } = registry.get(name) ?? refuse("badInput", { field: name });
    await handler(draft, input);
    admitInvolved(draft);
    return outcomeOf(draft);
  }
  return { command: name, sender: draft.sender, draft, named: textsIn(input), run };
}

export function refusalFor(error: unknown): Reply {
  if (!(error instanceof Refusal)) console.error(error);
  const refusal =
    error instanceof Refusal
      ? error.phrase
      : phrase("BM.Error.unexpected", { cause: String(error) });
  return { refusal, warnings: [], hookCalls: [] };
}

/** The reply to a command that has just landed. */
export function acceptance(draft: CommandDraft, warnings: Phrase[]): Reply {
  return { warnings: [...draft.warnings, ...warnings], hookCalls: draft.hookCalls };
}

/** How long a command waits for the provisional card that was sent along with it. */
const PROVISIONAL_CARD_MS = 1500;

async function attempt(command: SentCommand, sender: User): Promise<Reply> {
  const draft = new CommandDraft(command, sender, replayedDice(command.dice));
  const { repeated, warnings } = await transact(leasedStore, transactionOf(command, draft));
  if (repeated) return { warnings: [], hookCalls: [] };
  followCommand(draft);
  return acceptance(draft, warnings);
}

export async function execute(command: SentCommand, sender: User): Promise<Reply> {
  const card = uuidOf("ChatMessage", command.id);
  try {
    if (command.dice?.isShown)
      await leasedStore.waitUntil(() => leasedStore.read(card) !== null, PROVISIONAL_CARD_MS);
    requireOpenGates();
    return await untilNotOvertaken(leasedStore, () => attempt(command, sender));
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    // The leader will still run what a player's tab could not.
    const isFinal = !(error instanceof Refusal && error.code === "needsGm" && leadership.hasGm);
    if (isFinal) await discardProvisional(leasedStore, card);
    return refusalFor(error);
  }
}
