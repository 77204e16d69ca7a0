import { wholePartyOf } from "../../platform/actors/party";
import { PartyWindow, type PartyColumn } from "../../platform/actors/party-panel";
import { say, t } from "../../platform/foundry/i18n";
import { labelText } from "../cards/labels";
import { FighterModel } from "../models/fighter";
import { hitPoints, maxHitPoints, worstLocation } from "../rules/fighter/body";
import {
  fatigueName,
  luckLeft,
  luckPoints,
  skillValue,
  type Fighter,
} from "../rules/fighter/fighter";
import { locationName } from "../rules/fighter/location";

function worstWound(fighter: Fighter): string {
  const worst = worstLocation(fighter);
  if (!worst || worst.damage === 0) return "–";
  const left = String(hitPoints(fighter, worst)).replace("-", "−");
  return `${labelText(locationName(worst))} ${left}/${maxHitPoints(fighter, worst)}`;
}

const column = (
  label: string,
  cell: (fighter: Fighter) => string | number,
): PartyColumn<FighterModel> => ({
  label,
  cell: (member) => cell(member.asFighter()),
});

export class FighterPartyPanel extends PartyWindow<FighterModel> {
  protected readonly tools = { member: "d100.member-tools", party: "d100.party-tools" };

  protected members(): FighterModel[] {
    return wholePartyOf(FighterModel);
  }

  protected columns(): PartyColumn<FighterModel>[] {
    return [
      column(t("BM.D100.Party.worstWound"), worstWound),
      column(t("BM.D100.Sheet.fatigue"), ({ fatigue }) => say(fatigueName(fatigue))),
      column(t("BM.D100.Sheet.luck"), (fighter) => `${luckLeft(fighter)}/${luckPoints(fighter)}`),
      column(t("BM.D100.Skill.perception"), (fighter) => skillValue(fighter, "perception")),
    ];
  }
}
