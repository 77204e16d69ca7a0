/* What the cards of format 1 did not record, and what stands in for it. */
import { isStruck, type Harm } from "../../rules/fluid";
import { sequelDeadline, type Wound } from "../../rules/wounds";

/** Whether care is past correcting, for a test that did not note its time: once the wound is gone or past treating. */
export const isPastUndatedCare = (wound: Wound | undefined, now: number): boolean =>
  !wound || now > sequelDeadline(wound);

/** Whether a `metal.setVictim` step that names no target was about this hit: if the hit goes against the effect's rule. */
export const isUntargetedCorrection = (
  harm: Harm,
  hit: { spared: boolean; bearer: boolean; distance: number | null },
): boolean => hit.spared === isStruck(harm, hit.bearer, hit.distance);
