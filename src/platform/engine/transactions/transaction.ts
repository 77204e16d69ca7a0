/* One command, from fresh data to its last write. */
import type { Data } from "../../core/data";
import { orRefusalAsync, Refusal, refuse, type Phrase } from "../../core/refusal";
import { readCard, storedSteps } from "./card-record";
import { commitAlone, commitOnCard, type History } from "./commit";
import type { Draft, Part } from "./draft";
import { finishPlans } from "./finishing";
import { mayWrite } from "./guards";
import { isPosted } from "./new-card";
import type { Change, Step } from "./plan";
import { holdsReceipt } from "./receipts";
import type { ScrollingText, ShownDice, Store, StoreUser } from "./store";

/** Where a command that has run is recorded. */
export type Recording =
  /** On the card that it was pressed on. */
  | { kind: "step"; card: string }
  /** On the card that it was pressed on, which loses the steps that it undoes. */
  | { kind: "undo"; card: string; history: History }
  | { kind: "newCard"; message: Data & { system: object } }
  | { kind: "none" };

/** What a command tells of itself once it has run. */
export interface Outcome {
  recording: Recording;
  rolled?: boolean;
  entered?: boolean;
  /** The command's notice, as JSON. */
  lines?: string;
  scrollingTexts?: ScrollingText[];
  dice?: ShownDice;
}

export interface Transaction {
  command: string;
  sender: StoreUser;
  draft: Draft;
  /** The UUIDs that its input names. */
  named: string[];
  /** Changes the draft, or refuses. */
  run: () => Outcome | Promise<Outcome>;
}

export interface Committed {
  /** Whether the command had already landed, so that nothing was written this time. */
  repeated: boolean;
  warnings: Phrase[];
}

function hasLanded(store: Store, draft: Draft, uuids: readonly string[]): boolean {
  if (isPosted(store, draft.newCardUuid)) return true;
  return uuids.some(
    (uuid) =>
      holdsReceipt(store, uuid, draft.id) ||
      storedSteps(store, uuid).some((step) => step.id === draft.id),
  );
}

function stepsOf(store: Store, { command, sender, draft }: Transaction, outcome: Outcome): Step[] {
  const { recording, rolled = false, entered = false, lines = "" } = outcome;
  const at = store.nextStepTime();
  // A new card's first step is the one that posts it, whatever else it does.
  const isWorthKeeping = (part: Part): boolean =>
    part.changes.length > 0 || lines !== "" || recording.kind === "newCard";
  return draft
    .parts()
    .filter(isWorthKeeping)
    .map(({ target, changes, reads }, index) => ({
      id: draft.id,
      command,
      target,
      user: sender.id ?? "",
      rolled,
      entered,
      at,
      changes: JSON.stringify(changes),
      reads,
      lines: index === 0 ? lines : "",
    }));
}

/** What a player has written on a card lets no player change more than they own. */
function checkPressedCard(
  store: Store,
  sender: StoreUser,
  card: string,
  changes: readonly Change[],
): void {
  // With no GM, the tab's own rights are the limit.
  if (!store.user().isGM || !readCard(store, card)?.writtenByPlayer) return;
  if (changes.some((change) => change.uuid !== card && !mayWrite(store, sender, change)))
    refuse("cardByPlayer");
}

export async function commit(
  store: Store,
  transaction: Transaction,
  outcome: Outcome,
): Promise<Phrase[]> {
  const { draft, sender } = transaction;
  const { recording, scrollingTexts, dice } = outcome;
  const plan = { id: draft.id, changes: draft.changes(), plannedAt: store.worldTime() };
  switch (recording.kind) {
    case "none":
      await commitAlone(store, plan, scrollingTexts);
      return [];
    case "undo":
      return commitOnCard(store, { card: recording.card, plan, history: recording.history });
    case "newCard": {
      const history = { steps: stepsOf(store, transaction, outcome), cancelled: false };
      return commitOnCard(store, {
        card: draft.newCardUuid,
        message: recording.message,
        plan,
        history,
        scrollingTexts,
        dice,
      });
    }
    case "step": {
      const { card } = recording;
      const earlier = readCard(store, card)?.steps ?? refuse("cardGone");
      const steps = stepsOf(store, transaction, outcome);
      if (steps.length === 0) return [];
      checkPressedCard(store, sender, card, plan.changes);
      return commitOnCard(store, {
        card,
        plan,
        history: { steps: [...earlier, ...steps], cancelled: false },
        scrollingTexts,
        dice,
      });
    }
  }
}

/** Runs a command and writes it, unless it has already landed. A refusal is thrown, and then nothing has changed. */
export async function transact(store: Store, transaction: Transaction): Promise<Committed> {
  const { draft, named, run } = transaction;
  const halfWritten = await finishPlans(store);
  if (hasLanded(store, draft, named)) return { repeated: true, warnings: [] };
  const outcome = await orRefusalAsync(run);
  // A resent command may refuse because its first run succeeded, so check the receipts first.
  if (hasLanded(store, draft, draft.documents)) return { repeated: true, warnings: [] };
  if (outcome instanceof Refusal) throw outcome;
  if (draft.documents.some((uuid) => halfWritten.includes(uuid))) refuse("needsGm");
  return { repeated: false, warnings: await commit(store, transaction, outcome) };
}
