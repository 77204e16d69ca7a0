import type { Deed } from "../chronicle/rules/deeds";
import type { Data } from "../core/data";
import { documentStore } from "../engine/store/document-store";
import type { Step } from "../engine/transactions/plan";
import { mayUndo } from "../engine/transactions/undo";
import { t } from "../foundry/i18n";
import { versioned } from "../models/base";
import { boolean, group, list, modelOf, number, text, withFields } from "../models/fields";
import { audienceOf } from "../secrecy/audience";
import { mayRead } from "../secrecy/rules/audience";
import { dramaOfLines, type Drama } from "./drama";
import type { CardCast } from "./faces";
import { readableLines } from "./lines";
import type { CardStage } from "./rules/folding";

/** A card in one line, for `game.user`. */
export interface CardDigest {
  stage: CardStage;
  title: string;
  outcome?: string;
  tone?: "good" | "bad";
}

const step = group<Step>({
  id: text(),
  command: text(),
  target: text(),
  user: text(),
  rolled: boolean(),
  entered: boolean(),
  at: number(),
  changes: text("[]"),
  reads: list(text()),
  lines: text(),
});

/** A button that presses `control` on the card. */
export interface OwedAnswer {
  id: string;
  label: string;
  /** A smaller line under the label, such as its odds. */
  detail?: string;
  primary?: boolean;
  control: string;
  input: Data;
}

/** What a card waits for from one actor. Its texts name nobody else. */
export interface Owed {
  id: string;
  actor: string;
  kind: "defence" | "rebuttal" | "test" | "choice" | "apply";
  subject?: string;
  answers: OwedAnswer[];
}

/** A chat card. Its data is its whole state, and each viewer draws it in their language and with their rights. */
export abstract class CardModel extends withFields(modelOf<ChatMessage>(), {
  ...versioned,
  steps: list(step),
  /** The plan being written, as JSON; empty once every document has its share. */
  pending: text(),
  /** Whether the command that posted the card has been undone. */
  cancelled: boolean(),
  /** Whether a command or an undo has left out a document that was deleted. */
  skipped: boolean(),
  /** Whether a player wrote the card before the GM's tab did. */
  writtenByPlayer: boolean(),
  /** Whether the card was whispered only because players could not see whom it is about. */
  veiled: boolean(),
  /** Whether it only shows its author's dice, until its command has run. */
  provisional: boolean(),
}) {
  /** The name of the card's template, under `templates/`. */
  abstract get template(): string;

  /** What the template needs, for `game.user`. */
  abstract view(): object;

  /** The UUIDs of the actors that the card shows. */
  abstract participants(): string[];

  /** The actors whose portraits the card shows to `game.user`. */
  cast(): CardCast {
    return { actors: [], targets: [] };
  }

  /** The line that the card folds to, or null if it never folds. */
  digest(): CardDigest | null {
    return null;
  }

  /** The event that the card tells to `game.user`, if it deserves a dramatic top. By default, one that its steps' lines tell. */
  drama(): Drama | null {
    const lines = this.steps.flatMap((each) => readableLines(each.lines));
    return dramaOfLines(lines.map(({ phrase }) => phrase));
  }

  /** What the chronicle and the chat's export tell of the card, whoever reads it, besides the lines of its notices. */
  deeds(): Deed[] {
    return [];
  }

  /** Whether the system posted the card by itself after another step, whose Undo then takes it back without asking. */
  get isAftermath(): boolean {
    return false;
  }

  undoLabel(step: Step): string {
    const postedIt = step.id === this.parent.id;
    return t(postedIt ? "BM.Card.undoCard" : `BM.Step.${step.command}`);
  }

  /** Whether the card previews something that depends on its participants, and so must be redrawn when they change. */
  get isLive(): boolean {
    return false;
  }

  /** The control that the Apply keybinding presses, if `game.user` can press it now. */
  applyControl(): string | null {
    return null;
  }

  owed(): Owed[] {
    return [];
  }

  get isHidden(): boolean {
    return this.parent.whisper.length > 0;
  }

  get lastStep(): Step | undefined {
    return this.cancelled ? undefined : this.steps.at(-1);
  }

  /** The card's last step, or its last about `target`, if `user` may take it back. */
  stepToUndo(user: User, target?: string): Step | null {
    const step = target ? this.steps.findLast((each) => each.target === target) : this.lastStep;
    return step && mayUndo(documentStore, user, this.parent.uuid, step) ? step : null;
  }

  /** The command that shows players what the card keeps from them, if `game.user` may send it. */
  get revealControl(): string | null {
    return this.isHidden && (game.user.isGM || this.parent.isAuthor) ? "reveal" : null;
  }

  /** Whether `user` may read the card. Foundry's `isContentVisible` would show a blind message with no roll to its author. */
  isReadableBy(user: User): boolean {
    return mayRead(audienceOf(this.parent), user.id ?? "");
  }

  /** The GM may act on any card; a player, on those that they can read. */
  isOpenTo(user: User): boolean {
    return user.isGM || this.isReadableBy(user);
  }
}
