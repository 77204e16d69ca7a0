/* What the table is waiting for from this player. The chat may be out of view, so their tracker row offers it too. */
import * as v from "valibot";
import { phrase, refuse } from "../core/refusal";
import { notify, t } from "../foundry/i18n";
import { ActorModel } from "../models/base";
import { findModel, modelIn, ownsUuid, requireModel } from "../models/lookup";
import { nameOf } from "../secrecy/knowledge";
import { defineControl, press } from "../ui/controls";
import { redraw, watch } from "../ui/redraw";
import { isInView, showChat } from "../ui/sidebar";
import { CardModel, type Owed } from "./card-model";
import { noteDrawn, RECENT_CARDS, recentCards } from "./recent";
import { areDiceRolling } from "./rolling-dice";

/** For the `owed` partial. */
export interface OwedView {
  card: string;
  id: string;
  actor: string;
  kind: Owed["kind"];
  heading: string;
  answers: { id: string; label: string; detail: string; primary: boolean }[];
}

/** What `game.user` owes on a card. Nothing for the GM, who owns every actor and answers on the cards. */
function owedOn(card: CardModel): Owed[] {
  const { user } = game;
  if (user.isGM || card.cancelled || card.provisional || !card.isOpenTo(user)) return [];
  return card.owed().filter(({ actor }) => ownsUuid(user, actor));
}

function owedView(card: CardModel, { id, actor, kind, subject, answers }: Owed): OwedView {
  return {
    card: card.parent.uuid,
    id,
    actor,
    kind,
    heading: [t(`BM.Owed.${kind}.heading`), subject].filter(Boolean).join(" · "),
    answers: answers.map(({ id, label, detail = "", primary = false }) => ({
      id,
      label,
      detail,
      primary,
    })),
  };
}

/** All that `game.user` owes on the latest cards, oldest first. */
export function owedViews(): OwedView[] {
  if (game.user.isGM) return [];
  return recentCards()
    .filter((card) => !areDiceRolling(card.parent))
    .reverse()
    .flatMap((card) => owedOn(card).map((owed) => owedView(card, owed)));
}

export const answerOwed = defineControl(
  "answerOwed",
  { message: v.string(), owed: v.string(), answer: v.string(), shift: v.optional(v.boolean()) },
  ({ message, shift, ...pressed }) => {
    const all = owedOn(requireModel(message, CardModel));
    const owed = all.find(({ id }) => id === pressed.owed);
    const answer = owed?.answers.find(({ id }) => id === pressed.answer) ?? refuse("cardMovedOn");
    return press(answer.control, { ...answer.input, card: message, shift });
  },
);

export const showChatControl = defineControl("showChat", {}, showChat);

const isOnOwnRow = ({ actor }: OwedView): boolean =>
  isInView("combat") &&
  Boolean(game.combat?.combatants.some((row) => row.visible && row.actor?.uuid === actor));

const keyOf = ({ card, id }: OwedView): string => `${card} ${id}`;

let alreadyOwed = new Set<string>();

function tellWhatIsOutOfView(): void {
  const all = owedViews();
  const unseen = all.filter((owed) => !alreadyOwed.has(keyOf(owed)) && !isOnOwnRow(owed));
  alreadyOwed = new Set(all.map(keyOf));
  if (isInView("chat")) return;
  for (const { actor, kind } of unseen) {
    const model = findModel(actor, ActorModel);
    if (model) notify("info", phrase(`BM.Owed.${kind}.notice`, { name: nameOf(model.parent) }));
  }
}

/** A card may be posted whole, or a provisional one be written over, before the chat has drawn it. */
function cardPosted(message: ChatMessage, options: object = {}): void {
  const card = modelIn(message, CardModel);
  if (card?.provisional) noteDrawn(message);
  if (!card || owedOn(card).length === 0) return;
  noteDrawn(message);
  redraw(options);
}

/** What is out of view is known only once the tracker has `poppedOut`, or failed to. */
export function watchOwed(poppedOut: Promise<void>): void {
  if (game.user.isGM) return;
  void poppedOut.finally(() => {
    watch(tellWhatIsOutOfView);
    tellWhatIsOutOfView();
  });
  Hooks.on("createChatMessage", (message, options) => cardPosted(message, options));
  Hooks.on("deleteChatMessage", () => redraw());
  for (const message of game.messages.contents.slice(-RECENT_CARDS)) cardPosted(message);
}
