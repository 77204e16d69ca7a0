/* Sending one's sketch, and finding the card that it left. */
import { uuidOf } from "../../platform/core/uuid";
import { deleteDocument } from "../../platform/foundry/adapter";
import { remember, rememberedText } from "../../platform/foundry/user-flags";
import { findModel } from "../../platform/models/lookup";
import { redraw } from "../../platform/ui/redraw";
import { showChat } from "../../platform/ui/sidebar";
import { CreationCard } from "./card";
import { needsApproval, submitSketch } from "./commands";
import type { Sketch } from "./sketch";

const FLAG = "sketchCard";

/** The card on which the user last sent this sketch, unless it was withdrawn. */
export function requestFor({ id }: Sketch): CreationCard | null {
  const card = findModel(uuidOf("ChatMessage", rememberedText(FLAG)), CreationCard);
  return card && !card.cancelled && card.sent?.id === id ? card : null;
}

/** A sketch that is sent again replaces its earlier card, so that the GM cannot approve an old version. */
export async function sendSketch(sketch: Sketch): Promise<void> {
  const earlier = requestFor(sketch);
  const card = await submitSketch({ sketch });
  if (!card) return;
  void remember(FLAG, card);
  redraw();
  if (needsApproval(game.user)) void showChat();
  const isReplaced = earlier?.status === "waiting" || earlier?.status === "returned";
  if (isReplaced && game.messages.has(earlier.parent.id ?? ""))
    await deleteDocument(earlier.parent);
}
