/* Running a command on the tab that leads, and writing what it has drafted. */
import { valueAt } from "../core/data";
import { phrase, Refusal, refuse } from "../core/refusal";
import { uuidOf } from "../core/uuid";
import { createDocument } from "../foundry/adapter";
import { publicMessage } from "../foundry/compat";
import { commandOptions, documentStore as store } from "../foundry/document-store";
import { carryOut, commitOnCard, finish } from "../transactions/commit";
import { isTrackedChange, requireWritable } from "../transactions/guards";
import { planToText, type Change, type Step } from "../transactions/plan";
import { holdsReceipt } from "../transactions/receipts";
import type { WriteHints } from "../transactions/store";
import { CommandDraft, type NewCard } from "./command-draft";
import { animateDice, messageData, noticeCard, rollsData } from "./posting";
import type { Execute } from "./relay";

export interface Handler {
  run: (draft: CommandDraft, input: unknown) => void | Promise<void>;
  /** The input that names a document which it writes. */
  anchor: string | undefined;
}

export const handlers = new Map<string, Handler>();

function scrollingTextsOf(draft: CommandDraft): WriteHints["scrollingTexts"] {
  const isHidden = draft.card
    ? draft.card.whisper.length > 0
    : (draft.newCard?.visibility ?? "public") !== "public";
  return isHidden ? [] : [...draft.scrollingTexts].map(([actor, text]) => ({ actor, text }));
}

const modeOptions = ({ visibility = "public" }: NewCard): ReturnType<typeof publicMessage> =>
  visibility === "public" ? publicMessage() : {};

async function commitNewCard(
  draft: CommandDraft,
  card: NewCard,
  step: Step,
  changes: Change[],
): Promise<void> {
  const plan = { id: draft.id, changes };
  const system = { ...card.system, steps: [step], pending: planToText(plan) };
  const data = { ...messageData(draft, card), ...rollsData(draft), _id: draft.id, system };
  const options = {
    keepId: true,
    ...commandOptions({ more: changes.length > 0 }),
    ...modeOptions(card),
  };
  const message =
    (await createDocument("ChatMessage", data, options)) ??
    refuse("writeCancelled", { name: card.type });
  await finish(store, message.uuid, plan, scrollingTextsOf(draft));
}

async function commitStep(
  draft: CommandDraft,
  card: ChatMessage,
  step: Step,
  changes: Change[],
): Promise<void> {
  if (changes.length > 0) {
    const earlier = valueAt(store.read(card.uuid), ["system", "steps"]);
    const history = { "system.steps": [earlier, step].flat() };
    await commitOnCard(
      store,
      card.uuid,
      { id: draft.id, changes },
      history,
      scrollingTextsOf(draft),
    );
    animateDice(draft, card);
  }
  if (draft.lines.length === 0) return;
  const notice = noticeCard(draft);
  await createDocument("ChatMessage", messageData(draft, notice), modeOptions(notice));
}

async function commit(draft: CommandDraft, command: string): Promise<void> {
  const changes = draft.changes();
  const untracked = changes.find(
    (change) => change.uuid !== draft.card?.uuid && !isTrackedChange(change),
  );
  if (untracked)
    throw new Error(`${command} changes a path that is not tracked: ${JSON.stringify(untracked)}`);
  const step: Step = {
    id: draft.id,
    command,
    user: draft.sender.id ?? "",
    rolled: draft.rolls.length > 0,
    at: Date.now(),
    changes: JSON.stringify(changes),
  };
  if (draft.card && !draft.newCard) return commitStep(draft, draft.card, step, changes);

  requireWritable(store, changes);
  if (draft.newCard) return commitNewCard(draft, draft.newCard, step, changes);
  // Several writes need a card to hold their plan, even with nothing to say.
  if (draft.lines.length > 0 || changes.length > 1)
    return commitNewCard(draft, noticeCard(draft), step, changes);
  await carryOut(
    store,
    { id: draft.id, changes },
    { more: false, scrollingTexts: scrollingTextsOf(draft) },
  );
}

export const execute: Execute = async ({ id, name, input, scene }, sender) => {
  const draft = new CommandDraft(id, sender, scene);
  try {
    const { run, anchor } = handlers.get(name) ?? refuse("badInput", { field: name });
    const isAnchored =
      anchor !== undefined && holdsReceipt(store, String(valueAt(input, [anchor])), id);
    if (!isAnchored && !store.read(uuidOf("ChatMessage", id))) {
      await run(draft, input);
      await commit(draft, name);
    }
    return { warnings: draft.warnings, hookCalls: draft.hookCalls };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.phrase, warnings: [], hookCalls: [] };
    console.error(error);
    return {
      refusal: phrase("BM.Error.unexpected", { cause: String(error) }),
      warnings: [],
      hookCalls: [],
    };
  }
};
