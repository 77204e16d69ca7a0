import * as v from "valibot";
import { findDocument } from "../adapter";
import { CardModel } from "../cards/card-model";
import { resume } from "../cards/history";
import { bindName } from "../controls";
import { notify, phrase } from "../i18n";
import { findModel, type Class } from "../models/lookup";
import { valueAt } from "../rules/changes";
import { Refusal, refuse } from "../rules/refusal";
import { stableId } from "../rules/text";
import { commit } from "./commit";
import { Draft } from "./draft";
import { holderOf, viewedScene } from "./holders";
import { parseInput, type Input, type Output } from "./inputs";
import { holdsReceipt, receiptsOf } from "./plan";
import { dispatch, type Execute } from "./relay";

/** Sends a command. Resolves to its id, which is also that of the card it posts, or to null once refused. */
export type Command<Entries extends v.ObjectEntries> = (input: Input<Entries>) => Promise<string | null>;

type Run<Args extends unknown[]> = (draft: Draft, ...args: Args) => void | Promise<void>;

interface Handler {
  run: Run<[input: unknown]>;
  anchor: string | undefined;
}

const handlers = new Map<string, Handler>();

export const execute: Execute = async ({ id, name, input, scene }, sender) => {
  const draft = new Draft(id, sender, scene);
  try {
    const { run, anchor } = handlers.get(name) ?? refuse("badInput", { field: name });
    const repeated =
      findDocument(`ChatMessage.${id}`) || (anchor && holdsReceipt(String(valueAt(input, [anchor])), id));
    if (!repeated) {
      await run(draft, input);
      await commit(draft, name);
    }
    return { warnings: draft.warnings, events: draft.events };
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    const refusal = error instanceof Refusal ? error.phrase : phrase("BM.Error.unexpected", { cause: String(error) });
    return { refusal, warnings: [], events: [] };
  }
};

function register<Entries extends v.ObjectEntries>(name: string, entries: Entries, handler: Handler): Command<Entries> {
  handlers.set(name, handler);
  const { anchor } = handler;
  const send = async (given: unknown): Promise<string | null> => {
    const input = Object.fromEntries(Object.keys(entries).map((key) => [key, valueAt(given, [key])]));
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
  return send;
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
  return register(name, entries, { run: (draft, input) => run(draft, parseInput(entries, input)), anchor });
}

/** Checks that the sender may act on a card, and finishes what it has pending. */
async function openCard<Card extends CardModel>(draft: Draft, uuid: string, kind: Class<Card>): Promise<Card> {
  const find = (): Card => findModel(uuid, kind) ?? refuse("cardGone");
  if (!find().isOpenTo(draft.sender)) refuse("cardHidden");
  await resume(find());
  // An update may have replaced the model.
  return find().cancelled ? refuse("cardCancelled") : find();
}

const onCard = { card: v.string() };

/** Declares a command that is pressed on a card, and recorded there as a step that can be undone. */
export function defineCardCommand<Card extends CardModel, Entries extends v.ObjectEntries>(
  name: string,
  kind: Class<Card>,
  entries: Entries,
  run: Run<[card: Card, input: Output<Entries>]>,
): Command<Entries & typeof onCard> {
  const runOnCard = async (draft: Draft, input: unknown): Promise<void> => {
    const card = await openCard(draft, parseInput(onCard, input).card, kind);
    draft.card = card.parent;
    await run(draft, card, parseInput(entries, input));
  };
  return register(name, { ...entries, ...onCard }, { run: runOnCard, anchor: "card" });
}

export const undo = defineCardCommand("undo", CardModel, { step: v.optional(v.string()) }, (draft, card, { step }) => {
  if (step && card.lastStep?.id !== step) refuse("cardMovedOn");
  draft.undoing = true;
});

defineCardCommand("reveal", CardModel, {}, (draft, { parent }) => {
  if (parent.author !== draft.sender) draft.requireGm();
  Object.assign(draft.source(parent.uuid), { whisper: [], blind: false });
});
