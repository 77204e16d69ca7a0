import { wholePartyOf } from "../../platform/actors/party";
import { PartyWindow, type PartyColumn } from "../../platform/actors/party-panel";
import { sum } from "../../platform/core/numbers";
import { t } from "../../platform/foundry/i18n";
import { defineControl } from "../../platform/ui/controls";
import { CharacterModel } from "../actors/character";
import { COUNTERS, type Counter } from "../rules/counters";
import { experienceLeft } from "../rules/experience";

const counterColumn = (counter: Counter): PartyColumn<CharacterModel> => ({
  label: t(`BM.Counter.${counter}`),
  cell: (character) => `${character.counters[counter]}/${sum(character.linesOf(counter))}`,
});

export class PartyPanel extends PartyWindow<CharacterModel> {
  protected readonly tools = { member: "metal.member-tools", party: "metal.party-tools" };

  protected members(): CharacterModel[] {
    return wholePartyOf(CharacterModel);
  }

  protected columns(): PartyColumn<CharacterModel>[] {
    return [
      { label: t("BM.Counter.effort"), cell: ({ effort }) => effort, isHeadline: true },
      ...COUNTERS.map(counterColumn),
      { label: t("BM.Field.threshold"), cell: ({ threshold }) => threshold, isHeadline: true },
      { label: t("BM.Field.experience"), cell: experienceLeft },
    ];
  }
}

export const openParty = defineControl("metal.party", {}, () => PartyPanel.open());
