import { signed } from "../core/numbers";
import type { CommandDraft } from "../engine/commands/command-draft";
import type { AfterHooks } from "../engine/commands/hooks";
import { documentStore } from "../engine/store/document-store";
import { readCard } from "../engine/transactions/card-record";
import { t } from "../foundry/i18n";
import { defineSetting } from "../foundry/settings";
import { ActorModel } from "../models/base";
import { findModel, ownsUuid, playsUuid } from "../models/lookup";
import type { CardModel, Owed, OwedAnswer } from "./card-model";

const attackerApplies = defineSetting<boolean>("attackerApplies", true);

/** Whether damage does without the GM: it applies itself, or whoever could still change it is asked to. */
export const autoApply = defineSetting<boolean>("autoApply", true);

interface DamageParties {
  /** The UUIDs of the actors. */
  attacker: string;
  victims: readonly string[];
  /** Whether the card that tells of the damage could be made up. */
  isDoubtful: boolean;
}

/** Whether a player has written a card, as when no GM answered. Only a GM can then apply it to what others own. */
export const isWrittenByPlayer = (card: CardModel): boolean =>
  readCard(documentStore, card.parent.uuid)?.writtenByPlayer ?? false;

/** Damage is applied by whoever owns its victims. A setting also admits the attacker's player, unless a victim is another player's. */
export function mayApplyDamage(
  user: User,
  { attacker, victims, isDoubtful }: DamageParties,
): boolean {
  const others = victims.filter((victim) => !ownsUuid(user, victim));
  if (others.length === 0) return true;
  if (isDoubtful) return false;
  const hasPlayer = (victim: string): boolean =>
    findModel(victim, ActorModel)?.parent.hasPlayerOwner ?? false;
  return attackerApplies.get() && playsUuid(user, attacker) && !others.some(hasPlayer);
}

/** The GM must look at a hidden card, as applying it would show, and at one that a player has written, who could have made it up. */
export const mayApplyItself = (card: CardModel): boolean =>
  autoApply.get() && !card.isHidden && !isWrittenByPlayer(card);

/** Asks a player who could still change a roll to keep it, by pressing `control`. */
export function owedApply({
  actor,
  subject,
  ...button
}: Pick<Owed, "actor" | "subject"> & Pick<OwedAnswer, "control" | "input">): Owed {
  const answers = [
    { id: "apply", label: t("BM.Card.apply"), primary: true, ...button },
    { id: "open", label: t("BM.Owed.showCard"), control: "showChat", input: {} },
  ];
  return { id: `apply ${actor}`, actor, kind: "apply", subject, answers };
}

/** Lets modules cancel damage, then tells them of it and shows it over the victim's tokens. */
export function announceDamage(draft: CommandDraft, event: AfterHooks["damage"]): void {
  const { ruleset, actor, damage } = event;
  draft.requireHookConsent("preDamage", { ruleset, actor, damage });
  reportDamage(draft, event);
}

/** Like `announceDamage`, for damage that modules have already consented to. */
export function reportDamage(draft: CommandDraft, event: AfterHooks["damage"]): void {
  const { actor, damage } = event;
  draft.announce("damage", event);
  const total = (draft.damageDealt.get(actor) ?? 0) + damage;
  draft.damageDealt.set(actor, total);
  if (total > 0) draft.scrollingTexts.set(actor, signed(-total));
}
