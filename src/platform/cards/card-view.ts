import { template } from "../core/system";
import { t } from "../foundry/i18n";
import type { Step } from "../transactions/plan";
import type { CardModel } from "./card-model";
import { visibleLines } from "./notice";

const LONGEST_CAPTION = 90;

/** What `platform/card.hbs` draws around a card's own template. */
interface CardFrameView {
  body: string;
  /** What its steps had to say. */
  lines: string[];
  skipped: boolean;
  cancelled: boolean;
  undo: { step: string; label: string } | null;
  reveal: boolean;
}

/** For the `undo-target` partial. */
export interface TargetUndoView {
  step: string;
  target: string;
  label: string;
}

export function undoLabel(card: CardModel, step: Step): string {
  const postedIt = step.id === card.parent.id;
  return t(postedIt ? "BM.Card.undoCard" : `BM.Step.${step.command}`);
}

/** The button that takes back the last step about one target, if `game.user` may press it. */
export function targetUndoView(
  card: CardModel,
  target: string,
  name: string,
): TargetUndoView | null {
  const step = card.stepToUndo(game.user, target);
  return step && { step: step.id, target, label: t("BM.Card.undoTarget", { name }) };
}

/** A card's HTML, for `game.user`. */
export async function drawCard(card: CardModel): Promise<string> {
  const { renderTemplate } = foundry.applications.handlebars;
  const { cancelled, skipped, parent: message } = card;
  const { isGM } = game.user;
  if (!message.isContentVisible)
    return renderTemplate(template("platform/card"), { concealed: true });
  const step = card.stepToUndo(game.user);
  const view: CardFrameView = {
    body: await renderTemplate(template(card.template), { ...card.view(), gm: isGM }),
    lines: card.steps.flatMap(({ lines }) => visibleLines(lines)),
    skipped,
    cancelled,
    undo: step && { step: step.id, label: undoLabel(card, step) },
    reveal: card.isHidden && card.lastStep !== undefined && (isGM || message.isAuthor),
  };
  return renderTemplate(template("platform/card"), { ...view });
}

/** A few words that tell a card from the others: its heading as `game.user` reads it, or else its first lines. */
export async function captionOf(card: CardModel): Promise<string> {
  const drawn = new DOMParser().parseFromString(await drawCard(card), "text/html");
  const parts = drawn.querySelector(".bm-card-head")?.children ?? drawn.querySelectorAll("p");
  const texts = [...parts].map((part) => part.textContent.trim()).filter(Boolean);
  const caption = texts.join(" · ").replace(/\s+/g, " ");
  return caption.length > LONGEST_CAPTION ? `${caption.slice(0, LONGEST_CAPTION)}…` : caption;
}
