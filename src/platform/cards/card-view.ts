import { template } from "../core/system";
import { t } from "../foundry/i18n";
import { worldRuleset } from "../models/rulesets";
import type { CardDigest, CardModel } from "./card-model";
import { castView, type CastView, type FaceView } from "./faces";
import { foldsNow } from "./folding";
import { visibleLines, type LineView } from "./notice";

const LONGEST_CAPTION = 90;

/** The button that folds a card, and that is all of its line once it is folded. */
interface FoldView extends Omit<CardDigest, "stage"> {
  folded: boolean;
  label: string;
  faces: FaceView[];
}

/** What `platform/cards/card.hbs` draws around a card's own template. */
interface CardFrameView {
  kind: string;
  /** The ruleset whose colour the card takes. */
  accent: string;
  fold: FoldView | null;
  body: string;
  /** The notices of the card's steps. */
  lines: LineView[];
  skipped: boolean;
  cancelled: boolean;
  provisional: boolean;
  diceEntered: boolean;
  undo: { step: string; label: string } | null;
  /** The command that the card's Reveal button sends. */
  reveal: string | null;
  /** A note that tells the GM that players cannot read the card. */
  veil: string | null;
}

/** For the `undo-target` partial. */
export interface TargetUndoView {
  step: string;
  target: string;
  label: string;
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

function digestOf(card: CardModel): CardDigest | null {
  const digest = card.provisional ? null : card.digest();
  if (!digest) return null;
  if (card.cancelled)
    return { stage: "settled", title: digest.title, outcome: t("BM.Card.cancelled") };
  // What its last step had to say has yet to be read.
  const hasNews = card.skipped || visibleLines(card.lastStep?.lines ?? "[]").length > 0;
  return digest.stage === "settled" && hasNews ? { ...digest, stage: "lingering" } : digest;
}

function foldView(card: CardModel, { actors, targets }: CastView): FoldView | null {
  const digest = digestOf(card);
  if (!digest || digest.stage === "waiting") return null;
  const { stage, ...line } = digest;
  const folded = foldsNow(card, stage);
  const summary = [line.title, line.outcome].filter(Boolean).join(" · ");
  return {
    ...line,
    folded,
    label: folded ? summary : t("BM.Fold.close", { summary }),
    faces: [...actors.slice(0, 1), ...targets.slice(0, 1)],
  };
}

/** A card's HTML, for `game.user`. */
export async function drawCard(card: CardModel): Promise<string> {
  const { renderTemplate } = foundry.applications.handlebars;
  const { isGM } = game.user;
  if (!card.isReadableBy(game.user))
    return renderTemplate(template("platform/cards/card"), { concealed: true });
  const content = card.view();
  const { cancelled, skipped, provisional } = card;
  const step = card.stepToUndo(game.user);
  const cast = castView(card.cast());
  const view: CardFrameView = {
    kind: card.parent.type,
    accent: worldRuleset().id,
    body: await renderTemplate(template(card.template), { ...content, cast, gm: isGM }),
    fold: foldView(card, cast),
    lines: card.steps.flatMap(({ lines }) => visibleLines(lines)),
    skipped,
    cancelled,
    provisional,
    diceEntered: card.steps.some(({ entered }) => entered),
    undo: step && { step: step.id, label: card.undoLabel(step) },
    reveal: card.lastStep ? card.revealControl : null,
    veil: isGM ? veilNote(card) : null,
  };
  return renderTemplate(template("platform/cards/card"), { ...view });
}

/** A few words that tell a card from the others: its heading as `game.user` reads it, or else its first lines, and its outcome. */
export async function captionOf(card: CardModel): Promise<string> {
  const drawn = new DOMParser().parseFromString(await drawCard(card), "text/html");
  const parts = drawn.querySelector(".bm-card-title")?.children ?? drawn.querySelectorAll("p");
  const texts = [...parts].map((part) => part.textContent.trim()).filter(Boolean);
  const digest = card.isReadableBy(game.user) ? card.digest() : null;
  if (digest?.outcome) texts.push(digest.outcome);
  const caption = texts.join(" · ").replace(/\s+/g, " ");
  return caption.length > LONGEST_CAPTION ? `${caption.slice(0, LONGEST_CAPTION)}…` : caption;
}
