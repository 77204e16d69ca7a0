/* A fight that is set up, as an encounter. */
import * as v from "valibot";
import { CombatModel, type CombatantModel } from "../combat/models";
import { isSame } from "../core/data";
import { refuse } from "../core/refusal";
import { isCopy, originalIdOf } from "../models/copies";
import { requireModel } from "../models/lookup";
import { defineControl } from "../ui/controls";
import { promptSave } from "./form";
import { presentParty } from "./members";
import { headcount, type Member } from "./rules/encounter";
import { encounterRules } from "./ruleset";

const isSurprised = ({ surprised, actor }: CombatantModel): boolean =>
  surprised || Boolean(actor && encounterRules().surprise?.holdsFor(actor));

/** A token or a copy stands for one of its original. A copy that has outlived it stands for itself. */
function memberOf(row: CombatantModel): Member[] {
  const { actor, side, parent } = row;
  if (!actor) return [];
  const isOneOfMany = actor.token !== null || isCopy(actor);
  const original = isOneOfMany ? game.actors.get(originalIdOf(actor)) : undefined;
  const { name, uuid } = original ?? actor;
  const hidden = parent.hidden || Boolean(parent.token?.hidden);
  return [{ name, uuid, count: original ? 1 : null, side, hidden, surprised: isSurprised(row) }];
}

function counted(members: Member[]): Member[] {
  const groups: Member[] = [];
  for (const member of members) {
    const alike = groups.find((group) => isSame({ ...group, count: group.count && 1 }, member));
    if (!alike) groups.push({ ...member });
    else if (member.count !== null) alike.count = headcount(alike) + 1;
  }
  return groups;
}

export const openSaveEncounter = defineControl(
  "openSaveEncounter",
  { combat: v.string() },
  (input) => {
    if (!game.user.isGM) refuse("gmOnly");
    const { combatants, sceneUuid, mode, stake } = requireModel(input.combat, CombatModel);
    const party = presentParty();
    const isOfParty = ({ actor, side }: CombatantModel): boolean =>
      Boolean(actor?.hasPlayerOwner) || (side === "party" && party.some((each) => each === actor));
    const members = counted(combatants.filter((row) => !isOfParty(row)).flatMap(memberOf));
    if (members.length === 0) refuse("encounter.empty");
    const { aspects, debateMode } = encounterRules();
    return promptSave(members, {
      aspects: aspects?.of(sceneUuid) ?? [],
      isPartySurprised: combatants.filter(isOfParty).some(isSurprised),
      debate: mode === debateMode ? { stake } : null,
    });
  },
);
