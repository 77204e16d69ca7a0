import { refuse, type Phrase } from "../../core/refusal";
import { SYSTEM_ID } from "../../core/system";
import { hooks } from "../../foundry/adapter";
import { owns, playsUuid } from "../../models/lookup";
import type { Concern, DraftedLine } from "../../secrecy/notices";
import type { Visibility } from "../../secrecy/rules/audience";
import type { HookCall } from "../relay/messages";
import { tabStore } from "../store/tab-store";
import { Draft } from "../transactions/draft";
import type { Recording } from "../transactions/transaction";
import { replayedDice, type DiceSource } from "./dice";
import type { AfterHooks, BeforeHooks } from "./hooks";

export interface NewCard {
  type: string;
  system: object;
  /** Whose card it is. With none, the GM signs it, which puts it out of the players' reach. */
  speaker?: Actor | null;
  /** Whether its sender signs it though it has no speaker. */
  isSenders?: boolean;
  /** Whom the card is about, if not its speaker. While players can see none of them, the card is the GM's. */
  about?: Actor[];
  visibility?: Visibility;
  /** The ids of the players who also read a card whose `visibility` is `gm`. */
  readers?: string[];
  summary?: () => Phrase | undefined;
}

interface CardToPost<System> extends Omit<NewCard, "system" | "summary"> {
  system: System;
  /**
   * Who does what, for an exported chat: by default, the name of the card's type. A function is called once the command
   * has run. Only a card that everyone reads stores it, with the names that everyone knows.
   */
  summary?: Phrase | ((system: NoInfer<System>) => Phrase);
}

/** A draft, with what a command does besides changing data: rights, dice, cards and hooks. */
export class CommandDraft extends Draft {
  /** The card that the command was pressed on. */
  card: ChatMessage | null = null;
  newCard: NewCard | null = null;
  /** Set by the undo command, which takes steps away rather than add one. */
  undoRecording: Recording | null = null;
  /** Whether its dice are for the GM's eyes alone, on a card that others see. */
  secretDice = false;
  readonly rolls: Roll[] = [];
  /** The rolls that only the GM may see. */
  readonly secretRolls = new Set<Roll>();
  /** The ids of the players who read its card even if that is veiled. */
  readonly involvedPlayers = new Set<string>();
  readonly lines: DraftedLine[] = [];
  readonly warnings: Phrase[] = [];
  readonly hookCalls: HookCall[] = [];
  /** The text to show over each actor's tokens, and the damage that it has taken, by its UUID. */
  readonly scrollingTexts = new Map<string, string>();
  readonly damageDealt = new Map<string, number>();

  /** Whether its definition lets its sender's tab write it with no queue. */
  mayBeDirect = false;
  /** Set during a rehearsal, which asks no hook but notes here those that it would have. */
  unaskedHooks: HookCall[] | null = null;
  /** The UUID of the scene that the sender is looking at. */
  readonly scene: string;
  #areDiceAutomatic = false;

  constructor(
    { id, scene }: { id: string; scene: string },
    readonly sender: User,
    readonly dice: DiceSource = replayedDice(),
  ) {
    super(tabStore, id);
    this.scene = scene;
  }

  /** Posts a card, which records the command so that it can be undone. Returns `card.system`, still open to change. */
  post<System extends object>({ summary, ...card }: CardToPost<System>): System {
    this.newCard = {
      ...card,
      summary: () => (typeof summary === "function" ? summary(card.system) : summary),
    };
    this.followNewCard(card.system);
    return card.system;
  }

  /** Says what happened: on the card that the command posts or was pressed on, or else on a plain card. */
  notice(phrase: Phrase, concern: Concern): void {
    this.lines.push({ phrase, concern });
  }

  /** Says that an actor is on the receiving end: its players read the card, though they may not see who acts. */
  involve(actor: Actor): void {
    for (const user of game.users) {
      if (!user.isGM && owns(user, actor)) this.involvedPlayers.add(user.id);
    }
  }

  /** The rolls from here on are nobody's gesture, as a figurant's automatic defence: nobody is asked for real dice. */
  rollAutomatically(): void {
    this.#areDiceAutomatic = true;
  }

  /** `roller` is the UUID of the actor whose dice these are. They fall on the sender's tab if the sender plays it. */
  async roll<R extends Roll>(roll: R, { roller = "", secret = false } = {}): Promise<R> {
    const isBlind = this.secretDice || this.newCard?.visibility === "blind" || this.card?.blind;
    const isSenders = roller !== "" && playsUuid(this.sender, roller);
    await this.dice.evaluate(roll, isSenders && !isBlind && !this.#areDiceAutomatic);
    this.rolls.push(roll);
    if (secret) this.secretRolls.add(roll);
    return roll;
  }

  /** For a part of a command that takes more rights than its `by` asks for. */
  requireGm(): void {
    if (!this.sender.isGM) refuse("gmOnly");
  }

  /** Calls the hook `bloodlust-metal.<name>` on this tab. False if a listener returned false. */
  hookConsents<Name extends keyof BeforeHooks>(name: Name, data: BeforeHooks[Name]): boolean {
    if (!this.unaskedHooks) return hooks().call(`${SYSTEM_ID}.${name}`, data);
    this.unaskedHooks.push({ hook: name, data: { ...data } });
    return true;
  }

  /** Like `hookConsents`, but a listener that returns false cancels the whole command. */
  requireHookConsent<Name extends keyof BeforeHooks>(name: Name, data: BeforeHooks[Name]): void {
    if (!this.hookConsents(name, data)) refuse("cancelledByHook");
  }

  /** Calls the hook `bloodlust-metal.<name>` on every tab, once the command is written. */
  announce<Name extends keyof AfterHooks>(name: Name, data: AfterHooks[Name]): void {
    this.hookCalls.push({ hook: name, data: { ...data } });
  }
}
