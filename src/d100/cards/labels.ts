/* The rules' words, in the language of `game.user`. */
import { withShares } from "../../platform/effects/view";
import { say, t } from "../../platform/foundry/i18n";
import type { DefenceOdds, Label } from "../rules/engine/pending";
import type { Rating } from "../rules/fighter/rating";
import type { Restriction } from "../rules/fighter/restrictions";

export const labelText = (label: Label): string => (typeof label === "string" ? label : say(label));

export const restrictionText = (restriction: Restriction | undefined): string =>
  restriction ? t(`BM.Error.d100.${restriction}`) : "";

export const oddsText = (odds: DefenceOdds | undefined): string =>
  odds ? t("BM.D100.Card.odds", { ...odds }) : "";

export const skillName = ({ skill, style }: Rating): string => style || t(`BM.D100.Skill.${skill}`);

/** How a skill came to be what it is for this roll. */
export function explainRating(rating: Rating, excess = 0): string {
  const { base, shares, grade, causes } = rating;
  const parts = [`${skillName(rating)} ${withShares(base, shares)}`, t(`BM.D100.Grade.${grade}`)];
  if (causes.length > 0) parts.push(causes.map((cause) => t(`BM.D100.Cause.${cause}`)).join(", "));
  if (excess > 0) parts.push(t("BM.D100.Card.excess", { excess }));
  return parts.join(" · ");
}
