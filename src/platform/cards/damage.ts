import { signed } from "../core/numbers";
import type { CommandDraft } from "../engine/commands/command-draft";
import type { AfterHooks } from "../engine/commands/hooks";
import { attackerApplies } from "../foundry/settings";
import { ownsUuid, playsUuid } from "../models/lookup";

interface DamageParties {
  /** The UUIDs of the actors. */
  attacker: string;
  victims: readonly string[];
}

/** Damage is applied by whoever owns its victims. A setting also admits the attacker's player. */
export function mayApplyDamage(user: User, { attacker, victims }: DamageParties): boolean {
  if (victims.every((victim) => ownsUuid(user, victim))) return true;
  return attackerApplies.get() && playsUuid(user, attacker);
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
