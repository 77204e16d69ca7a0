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
  /** The command of its Reveal button. */
  reveal: string | null;
  /** Tells the GM that players do not read it. */
  veil: string | null;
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

function veilNote(card: CardModel): string | null {
  if (!card.veiled || !card.isHidden) return null;
  const hasVictims = game.users.some((user) => !user.isGM && card.isReadableBy(user));
  return t(hasVictims ? "BM.Secret.veiledBut" : "BM.Secret.veiled");
}

/** A card's HTML, for `game.user`. */
export async function drawCard(card: CardModel): Promise<string> {
  const { renderTemplate } = foundry.applications.handlebars;
  const { cancelled, skipped } = card;
  const { isGM } = game.user;
  if (!card.isReadableBy(game.user))
    return renderTemplate(template("platform/card"), { concealed: true });
  const step = card.stepToUndo(game.user);
  const view: CardFrameView = {
    body: await renderTemplate(template(card.template), { ...card.view(), gm: isGM }),
    lines: card.steps.flatMap(({ lines }) => visibleLines(lines)),
    skipped,
    cancelled,
    undo: step && { step: step.id, label: undoLabel(card, step) },
    reveal: card.lastStep ? card.revealControl : null,
    veil: isGM ? veilNote(card) : null,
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
