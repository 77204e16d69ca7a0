import { template } from "../core/system";
import { t } from "../foundry/i18n";
import { worldRuleset } from "../models/rulesets";
import type { CardDigest, CardModel } from "./card-model";
import { castView, dramaView, type CastView, type DramaView, type FaceView } from "./faces";
import { foldsNow } from "./folding";
import { visibleLines, type LineView } from "./lines";

const LONGEST_CAPTION = 90;

/** The button that folds a card, and that is all of its line once it is folded. */
interface FoldView extends Omit<CardDigest, "stage"> {
  folded: boolean;
  label: string;
  faces: FaceView[];
  drama: DramaView | null;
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

const joinDistinct = (texts: (string | undefined)[]): string =>
  [...new Set(texts)].filter(Boolean).join(" · ");

function digestOf(card: CardModel, drama: DramaView | null): CardDigest | null {
  const digest = card.provisional ? null : card.digest();
  if (!digest) return null;
  if (card.cancelled)
    return { stage: "settled", title: digest.title, outcome: t("BM.Card.cancelled") };
  // A solemn event has yet to be seen, and what the last step had to say has yet to be read.
  const hasNews =
    drama?.weight === "solemn" ||
    card.skipped ||
    visibleLines(card.lastStep?.lines ?? "[]").length > 0;
  return digest.stage === "settled" && hasNews ? { ...digest, stage: "lingering" } : digest;
}

function foldView(
  card: CardModel,
  { actors, targets }: CastView,
  drama: DramaView | null,
): FoldView | null {
  const digest = digestOf(card, drama);
  if (!digest || digest.stage === "waiting") return null;
  const { stage, outcome, ...line } = digest;
  const folded = foldsNow(card, stage);
  const summary = joinDistinct([drama?.headline, line.title, outcome]);
  return {
    ...line,
    ...(outcome && outcome !== drama?.headline && { outcome }),
    folded,
    label: folded ? summary : t("BM.Fold.close", { summary }),
    faces: drama?.faces.slice(0, 1) ?? [...actors.slice(0, 1), ...targets.slice(0, 1)],
    drama: folded ? drama : null,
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
  const drama = cancelled ? null : dramaView(card.drama());
  const view: CardFrameView = {
    kind: card.parent.type,
    accent: worldRuleset().id,
    body: await renderTemplate(template(card.template), { ...content, cast, drama, gm: isGM }),
    fold: foldView(card, cast, drama),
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
  const heading = drawn.querySelector(".bm-card-title > h4")?.parentElement;
  const parts = heading?.children ?? drawn.querySelectorAll("p");
  const texts = [...parts].map((part) => part.textContent.trim());
  const digest = heading && card.isReadableBy(game.user) ? card.digest() : null;
  const caption = joinDistinct([...texts, digest?.outcome]).replace(/\s+/g, " ");
  return caption.length > LONGEST_CAPTION ? `${caption.slice(0, LONGEST_CAPTION)}…` : caption;
}
