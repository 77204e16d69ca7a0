import { template } from "../core/system";
import { t } from "../foundry/i18n";
import type { CardModel } from "./card-model";

/** What `platform/card.hbs` draws around a card's own template. */
interface CardFrameView {
  body: string;
  cancelled: boolean;
  undo: { step: string; label: string } | null;
  reveal: boolean;
}

function undoView(card: CardModel): CardFrameView["undo"] {
  const step = card.stepToUndo(game.user);
  if (!step) return null;
  const postedIt = step.id === card.parent.id;
  return { step: step.id, label: t(postedIt ? "BM.Card.undoCard" : `BM.Step.${step.command}`) };
}

/** A card's HTML, for `game.user`. */
export async function drawCard(card: CardModel): Promise<string> {
  const { renderTemplate } = foundry.applications.handlebars;
  const { cancelled, parent: message } = card;
  const { isGM } = game.user;
  if (!message.isContentVisible)
    return renderTemplate(template("platform/card"), { concealed: true });
  const view: CardFrameView = {
    body: await renderTemplate(template(card.template), { ...card.view(), gm: isGM }),
    cancelled,
    undo: undoView(card),
    reveal: card.isHidden && card.lastStep !== undefined && (isGM || message.isAuthor),
  };
  return renderTemplate(template("platform/card"), { ...view });
}
