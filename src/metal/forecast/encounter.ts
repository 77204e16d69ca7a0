/* An encounter against the party as it now is, in the forecast's terms. */
import { range } from "../../platform/core/numbers";
import { foundMembers, partyAgainst, type FoundMember } from "../../platform/encounters/members";
import { headcount, type Encounter } from "../../platform/encounters/rules/encounter";
import { modelIn, modelsIn } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";
import { FigurantModel } from "../actors/figurant";
import type { Side } from "../rules/forecast/input";
import {
  characterEntry,
  figurantEntry,
  settingsOf,
  type BandEntry,
  type CharacterEntry,
  type Place,
  type Sides,
} from "./sides";

export function sidesOfEncounter(encounter: Encounter): Sides {
  const social = encounter.debate !== null;
  const placeOf = (side: Side, isSurprised: boolean): Place => ({
    social,
    combatant: null,
    hasTurn: false,
    side,
    isSurprised,
  });
  const placeOfMember = ({ side, surprised }: FoundMember): Place =>
    placeOf(side === "foes" ? "foes" : "party", surprised);

  function bandEntries(member: FoundMember): BandEntry[] {
    const model = modelIn(member.actor, FigurantModel);
    if (!model || model.isOut) return [];
    const { habits, foe } = figurantEntry(model, placeOfMember(member));
    const others = range(2, headcount(member)).map(() => foe);
    return [
      { id: String(member.index), name: model.parent.name, habits, members: [foe, ...others] },
    ];
  }

  function characterEntries(member: FoundMember): CharacterEntry[] {
    const model = modelIn(member.actor, CharacterModel);
    if (!model || model.isOut) return [];
    return range(1, headcount(member)).map(() => characterEntry(model, placeOfMember(member)));
  }

  const members = foundMembers(encounter);
  const fighting = members.filter(({ side }) => side !== "neutral");
  const party = modelsIn(partyAgainst(members), CharacterModel)
    .filter(({ isOut }) => !isOut)
    .map((model) => characterEntry(model, placeOf("party", encounter.isPartySurprised)));
  return {
    characters: [...party, ...fighting.flatMap(characterEntries)],
    bands: fighting.flatMap(bandEntries),
    settings: settingsOf(social),
    isPartyAssumed: false,
  };
}
