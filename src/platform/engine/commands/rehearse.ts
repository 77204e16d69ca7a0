/* Running a command on its sender's tab first, with nothing written: its dice fall, and it may prove to need no queue. */
import { refuse } from "../../core/refusal";
import { SYSTEM_ID } from "../../core/system";
import { hooks } from "../../foundry/adapter";
import { leadership } from "../relay/leader";
import { leaderVetsTests } from "../relay/leader-hooks";
import type { Reply, SentCommand } from "../relay/messages";
import type { Rehearsal } from "../relay/outbox";
import { isLineUp } from "../store/connection";
import { tabStore } from "../store/tab-store";
import { commitDirectly, directWrite, isOneWrite } from "../transactions/direct";
import type { Change } from "../transactions/plan";
import { Interrupted } from "../transactions/store";
import type { Outcome, Transaction } from "../transactions/transaction";
import { CommandDraft } from "./command-draft";
import { NeedsOtherDice, rehearsalDice } from "./dice";
import { acceptance, refusalFor, transactionOf } from "./execute";
import { postProvisional } from "./provisional";

function fieldsOf(change: Change): string[] {
  if (change.op !== "update") return [change.uuid];
  return change.edits.map(({ path }) => [change.uuid, ...path.slice(0, 3)].join());
}

/** A tab that has missed updates would wipe out other people's rows by writing a list. */
function writesStaleList(change: Change): boolean {
  const write = leadership.isBehind ? directWrite(tabStore, change) : null;
  return write?.op === "update" && Object.values(write.update).some(Array.isArray);
}

const needsNoQueue = (draft: CommandDraft, outcome: Outcome): boolean =>
  draft.mayBeDirect &&
  isLineUp() &&
  !(draft.unaskedHooks?.length && leaderVetsTests()) &&
  isOneWrite(tabStore, draft, outcome) &&
  !draft.changes().some(writesStaleList);

async function writeDirectly(
  draft: CommandDraft,
  transaction: Transaction,
  outcome: Outcome,
): Promise<Reply> {
  try {
    for (const { hook, data } of draft.unaskedHooks ?? [])
      if (!hooks().call(`${SYSTEM_ID}.${hook}`, data)) refuse("cancelledByHook");
    await commitDirectly(tabStore, transaction, outcome);
    return acceptance(draft, []);
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    return refusalFor(error);
  }
}

/** For a command that goes on to the queue. A card that the GM signs cannot be posted by anyone else. */
function queuedRehearsal(draft: CommandDraft): Rehearsal {
  const { newCard, rolls, sender } = draft;
  const showsDice = newCard !== null && rolls.length > 0 && (sender.isGM || newCard.speaker);
  return {
    fields: draft.changes().flatMap(fieldsOf),
    dice: draft.dice.senders,
    ...(showsDice && isLineUp() && { showDice: () => void postProvisional(draft, newCard) }),
  };
}

export async function rehearse(command: SentCommand): Promise<Rehearsal> {
  const draft = new CommandDraft(command, game.user, rehearsalDice());
  draft.unaskedHooks = [];
  const transaction = transactionOf(command, draft);
  try {
    const outcome = await transaction.run();
    if (!needsNoQueue(draft, outcome)) return queuedRehearsal(draft);
    return {
      fields: draft.changes().flatMap(fieldsOf),
      dice: draft.dice.senders,
      writeDirectly: () => writeDirectly(draft, transaction, outcome),
    };
  } catch (error) {
    if (error instanceof NeedsOtherDice) return queuedRehearsal(draft);
    // A tab that has missed updates cannot judge.
    return { fields: [], ...(!leadership.isBehind && { refusal: refusalFor(error) }) };
  }
}
