/* The fields with which the GM gives experience, in any form. */
import { isAbsent, wholePartyOf } from "../../platform/actors/party";
import type { Data } from "../../platform/core/data";
import { say, t } from "../../platform/foundry/i18n";
import { modelsIn } from "../../platform/models/lookup";
import { nameOf } from "../../platform/secrecy/knowledge";
import type { PromptField } from "../../platform/ui/prompt";
import { CharacterModel } from "../actors/character";
import { GodWeaponModel } from "../god-weapons/model";

interface AwardGroup {
  name: string;
  heading: string;
  members: { parent: Actor }[];
}

/** The god-weapons that the party bears or that a player plays. */
function partyWeapons(party: CharacterModel[]): GodWeaponModel[] {
  const borne = party.flatMap(({ godWeapons }) => godWeapons.map(({ weapon }) => weapon));
  const played = modelsIn(game.actors, GodWeaponModel).filter(
    ({ parent }) => parent.hasPlayerOwner,
  );
  return [...new Set([...borne, ...played])];
}

/** Characters earn experience each evening and god-weapons each scenario, so each kind has its own amount. */
export function awardGroups(): AwardGroup[] {
  const party = wholePartyOf(CharacterModel);
  return [
    { name: "characters", heading: t("BM.Experience.characters"), members: party },
    { name: "weapons", heading: t("BM.Experience.weapons"), members: partyWeapons(party) },
  ].filter(({ members }) => members.length > 0);
}

/** A god-weapon is away with its bearer. */
const isAway = (actor: Actor): boolean =>
  isAbsent(actor) ||
  wholePartyOf(CharacterModel).some(({ absent, partners }) => absent && partners.includes(actor));

export const awardFields = ({ name, heading, members }: AwardGroup): PromptField[] => [
  { name, heading, label: t("BM.Experience.each"), value: 0 },
  ...members.map(({ parent }) => ({
    name: parent.uuid,
    label: say(nameOf(parent)),
    value: !isAway(parent),
  })),
];

/** What each ticked member gets, as it was typed. An emptied amount gives nothing. */
export function sharesIn(values: Data): { actor: string; points: string }[] {
  return awardGroups().flatMap(({ name, members }) =>
    members
      .filter(({ parent }) => values[parent.uuid])
      .map(({ parent }) => ({ actor: parent.uuid, points: String(values[name]).trim() || "0" })),
  );
}
