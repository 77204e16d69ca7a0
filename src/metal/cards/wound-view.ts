import { decimal, t } from "../../platform/foundry/i18n";
import { lossCounter, lossOf, type CharacterModel } from "../models/character";
import { overrunLine } from "../rules/overrun";
import { awaitsSequel, HOUR, hoursLeft, sequelDeadline, type Wound } from "../rules/wounds";

/** A wound and the care that it still needs, for the `wound` partial. */
export function woundView(patient: CharacterModel, wound: Wound): object {
  const line = overrunLine(wound.overrun, wound.bloodless);
  const now = game.time.worldTime;
  const hoursUntil = (time: number): string => decimal((time - now) / HOUR);
  const alive = patient.state !== "dead";
  const loss = { loss: lossOf(wound), counter: t(`BM.Counter.${lossCounter(wound)}`) };
  const held =
    wound.heldUntil !== null && wound.heldUntil > now && hoursLeft(wound) ? wound.heldUntil : null;
  const treatable = awaitsSequel(wound) && now <= sequelDeadline(wound);
  const facts = [
    loss.loss > 0 && t(wound.conflict ? "BM.Wound.noted" : "BM.Wound.landed", loss),
    line.hours > 0 &&
      t(hoursLeft(wound) ? "BM.Wound.hours" : "BM.Wound.stable", {
        hours: wound.hours,
        needed: line.hours,
      }),
    held !== null && t("BM.Wound.held", { hours: hoursUntil(held) }),
    treatable && t("BM.Wound.sequelWithin", { hours: hoursUntil(sequelDeadline(wound)) }),
    wound.sequel !== null &&
      t(wound.sequel ? "BM.Wound.sequelScore" : "BM.Wound.noSequel", { score: wound.sequel }),
    line.longHealing && t("BM.Wound.longHealing"),
  ];
  return {
    id: wound.id,
    patient: patient.uuid,
    title: wound.social
      ? t("BM.Wound.social", { overrun: wound.overrun })
      : t(`BM.Overrun.${line.id}`),
    cause: wound.cause,
    facts: facts.filter(Boolean),
    stabilise: alive && hoursLeft(wound) > 0,
    sequel: alive && treatable,
  };
}
