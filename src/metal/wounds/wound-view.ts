import { decimal, t } from "../../platform/foundry/i18n";
import { HOUR } from "../../platform/time/rules/hours";
import type { CharacterModel } from "../actors/character";
import { overrunLine } from "../rules/overrun";
import {
  awaitsSequel,
  endOfHold,
  hoursLeft,
  isTreatable,
  lossCounter,
  sequelDeadline,
  type Wound,
} from "../rules/wounds";

export interface WoundView {
  id: string;
  patient: string;
  title: string;
  cause: string;
  facts: string[];
  /** The care that it can be given now. */
  stabilise: boolean;
  sequel: boolean;
}

function woundFacts(wound: Wound, now: number): string[] {
  const line = overrunLine(wound.overrun, wound.bloodless);
  const hoursUntil = (time: number): string => decimal((time - now) / HOUR);
  const unstable = hoursLeft(wound) > 0;
  const facts: string[] = [];
  if (line.loss > 0) {
    const loss = { loss: line.loss, counter: t(`BM.Counter.${lossCounter(wound)}`) };
    facts.push(t(wound.conflict ? "BM.Wound.noted" : "BM.Wound.landed", loss));
  }
  if (line.hours > 0) {
    const hours = { hours: wound.hours, needed: line.hours };
    facts.push(t(unstable ? "BM.Wound.hours" : "BM.Wound.stable", hours));
  }
  const heldUntil = endOfHold(wound);
  if (unstable && heldUntil !== null && heldUntil > now) {
    facts.push(t("BM.Wound.held", { hours: hoursUntil(heldUntil) }));
  }
  if (wound.treated && awaitsSequel(wound)) facts.push(t("BM.Wound.treated"));
  if (isTreatable(wound, now)) {
    facts.push(t("BM.Wound.sequelWithin", { hours: hoursUntil(sequelDeadline(wound)) }));
  }
  if (wound.sequel !== null) {
    const score = wound.sequel;
    facts.push(t(score ? "BM.Wound.sequelScore" : "BM.Wound.noSequel", { score }));
  }
  if (line.longHealing) facts.push(t("BM.Wound.longHealing"));
  return facts;
}

/** A wound and the care that it still needs, for the `wound` partial. */
export function woundView(patient: CharacterModel, wound: Wound): WoundView {
  const line = overrunLine(wound.overrun, wound.bloodless);
  const now = game.time.worldTime;
  const alive = patient.state !== "dead";
  return {
    id: wound.id,
    patient: patient.uuid,
    title: wound.social
      ? t("BM.Wound.social", { overrun: wound.overrun })
      : t(`BM.Overrun.${line.id}`),
    cause: wound.cause,
    facts: woundFacts(wound, now),
    stabilise: alive && hoursLeft(wound) > 0,
    sequel: alive && isTreatable(wound, now),
  };
}
