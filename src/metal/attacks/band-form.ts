/* Who strikes whom, before a band rolls. */
import { isAbsent } from "../../platform/actors/party";
import { areOpposed } from "../../platform/actors/sides";
import { rowName } from "../../platform/combat/band-view";
import type { CombatantModel } from "../../platform/combat/models";
import { sideOf } from "../../platform/combat/sides";
import type { Data } from "../../platform/core/data";
import { refuse } from "../../platform/core/refusal";
import { chosenVisibility } from "../../platform/foundry/compat";
import { t } from "../../platform/foundry/i18n";
import { requireModel } from "../../platform/models/lookup";
import { prompt } from "../../platform/ui/prompt";
import { MetalActor } from "../actors/metal-actor";
import { armName, namesOf } from "../conflict/turn-offers";
import { wordingOf } from "../debates/wording";
import type { Arm } from "../rules/rolling/roller";
import { attackAsBand, type StrikerInput } from "./band-commands";
import { assignTargets, possibleTargets } from "./band-plan";

export interface ArmedMember extends Omit<StrikerInput, "target"> {
  combatant: CombatantModel;
}

interface BandOrder {
  leader: CombatantModel;
  members: ArmedMember[];
  arm: Arm;
  /** UUIDs; none, to spread the band over the other side. */
  targets: string[];
  together: boolean;
  effort: number;
}

/** The value in the list of targets for a member who holds back. */
const NOBODY = "none";

/** Whom a band goes for among `everyone`: the opposing side, else those of any other, else anyone. The absent come last. */
function otherSide({ knownSide: side }: CombatantModel, everyone: Actor[]): Actor[] {
  const present = everyone.filter((actor) => !isAbsent(actor));
  const opponents = present.filter((actor) => areOpposed(side, sideOf(actor)));
  const outsiders = present.filter((actor) => sideOf(actor) !== side);
  return [opponents, outsiders, present].find(({ length }) => length > 0) ?? everyone;
}

export function promptBandTargets(order: BandOrder): Promise<void> {
  const { leader, members, arm, targets, together, effort } = order;
  const others = possibleTargets(leader);
  const given = targets.map((uuid) => requireModel(uuid, MetalActor).parent);
  const chosen = given.length > 0 ? given : otherSide(leader, others);
  if (chosen.length === 0) refuse("noTarget");
  const assigned = assignTargets(
    members.map(({ combatant }) => combatant),
    chosen.map(({ uuid }) => uuid),
  );
  const words = wordingOf({ social: arm.kind === "social" });
  const options = {
    ...Object.fromEntries([...chosen, ...others].map((actor) => [actor.uuid, namesOf([actor])])),
    [NOBODY]: t(words.holdsBack),
  };

  function submit(values: Data): Promise<string | null> {
    const strikers = members
      .map(({ actor, weapon }, index) => ({
        actor,
        weapon,
        target: String(values[`target${index}`]),
      }))
      .filter(({ target }) => target !== NOBODY);
    const visibility = chosenVisibility();
    return attackAsBand({ strikers, together: values.manner === "together", effort, visibility });
  }

  return prompt({
    title: `${armName(arm)} · ${t("BM.Band.assign")}`,
    action: t(words.bandAttack),
    fields: [
      {
        name: "manner",
        label: t("BM.Band.manner"),
        value: together ? "together" : "each",
        options: { together: t("BM.Band.together"), each: t(words.each) },
      },
      ...members.map(({ combatant }, index) => ({
        name: `target${index}`,
        label: rowName(combatant),
        value: assigned[index] ?? NOBODY,
        options,
      })),
    ],
    submit,
  });
}
