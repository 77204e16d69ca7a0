/* How the target of an attack answers it. */
import { refuse } from "../../../platform/core/refusal";
import { sizeGap } from "../arithmetic/damage";
import { linePhrase, purposePhrase, type GradedTest } from "../engine/log";
import { DECLINE, optionLabel, type ChoiceOption } from "../engine/pending";
import type { Resolution } from "../engine/resolution";
import { hasSkill, type Fighter } from "../fighter/fighter";
import type { Attempt } from "../fighter/rating";
import { whyCannotDefend, whyCannotStep, type Restriction } from "../fighter/restrictions";
import { isClose } from "../fighter/state";
import { endWard } from "../fighter/warding";
import { FIST, hasTrait, isStowed, stepsTooLong, weaponName, type Weapon } from "../fighter/weapon";
import { hasFreeHand, mainWeapon, skillWith, weaponOf, whyCannotWield } from "../fighter/wielding";
import { defenceOdds } from "./contest";
import type { Contender, DefenceKind } from "./exchange";

export interface Defence {
  kind: DefenceKind;
  /** The weapon that parries, or else the one that the defender has in hand. */
  weapon: Weapon;
  /** Null for a defender who does not react. */
  roll: GradedTest | null;
  fallsProne: boolean;
}

interface Threat {
  attacker: Contender;
  isAmbush: boolean;
}

/** The id of the defender's choice. */
export const DEFENCE = "defence";

const DODGES = ["evade", "acrobatics"] as const;

type DefenceChoice =
  | { kind: "parry"; weapon: string }
  | { kind: "evade"; skill: (typeof DODGES)[number] }
  | { kind: "none" };

/** A defence as an answer in the record. */
function writeDefence(choice: DefenceChoice): string {
  if (choice.kind === "parry") return `parry ${choice.weapon}`;
  return choice.kind === "evade" ? choice.skill : DECLINE;
}

export function readDefence(answer: string): DefenceChoice {
  const [word, weapon = ""] = answer.split(" ");
  if (word === "parry") return { kind: "parry", weapon };
  const skill = DODGES.find((dodge) => dodge === word);
  return skill ? { kind: "evade", skill } : { kind: "none" };
}

export const meleeAttempt = (fighter: Fighter, weapon: Weapon): Attempt => ({
  skill: skillWith(fighter, weapon),
  use: "melee",
});

function whyCannotParry(
  defender: Fighter,
  weapon: Weapon,
  attacker: Contender,
): Restriction | undefined {
  if (hasTrait(attacker.weapon, "ranged"))
    return hasTrait(weapon, "shield") ? undefined : "shieldsOnly";
  const isTooLong =
    isClose(defender, attacker.fighter) && stepsTooLong(weapon, attacker.weapon) > 0;
  return isTooLong ? "tooLong" : undefined;
}

function defenceOptions(
  resolution: Resolution,
  defender: Fighter,
  { attacker, isAmbush }: Threat,
): ChoiceOption[] {
  const threat = { attack: attacker.roll, isAmbush };
  const weapons = defender.weapons.filter(
    (weapon) => !isStowed(weapon) && !hasTrait(weapon, "ranged"),
  );
  if (hasFreeHand(defender)) weapons.push(FIST);
  const parries = weapons.map((weapon): ChoiceOption => {
    const chance = resolution.chance(defender, meleeAttempt(defender, weapon));
    const stopsAll = sizeGap(attacker.weapon.size, weapon.size) <= 0;
    return {
      value: writeDefence({ kind: "parry", weapon: weapon.id }),
      label: purposePhrase("parry", { weapon: weaponName(weapon) }),
      restriction:
        whyCannotDefend(defender) ??
        whyCannotWield(defender, weapon) ??
        whyCannotParry(defender, weapon, attacker),
      chance,
      odds: defenceOdds({ ...threat, kind: "parry", chance, stopsAll }),
      costsActionPoint: true,
    };
  });
  const dodges = DODGES.filter((skill) => hasSkill(defender, skill)).map((skill): ChoiceOption => {
    const chance = resolution.chance(defender, { skill, use: "dodge" });
    return {
      value: writeDefence({ kind: "evade", skill }),
      label: optionLabel(skill),
      restriction: whyCannotDefend(defender) ?? whyCannotStep(defender),
      chance,
      odds: defenceOdds({ ...threat, kind: "evade", chance }),
      costsActionPoint: true,
    };
  });
  return [
    ...parries,
    ...dodges,
    {
      value: writeDefence({ kind: "none" }),
      label: optionLabel("none"),
      odds: defenceOdds({ ...threat, kind: "none" }),
    },
  ];
}

/** Asks the defender how it answers, and rolls that. */
export function defend(resolution: Resolution, defender: Fighter, threat: Threat): Defence {
  const answer = resolution.choose(defender, {
    id: DEFENCE,
    question: linePhrase("defends", { name: defender.name }),
    options: defenceOptions(resolution, defender, threat),
  });
  const choice = readDefence(answer);
  switch (choice.kind) {
    case "parry": {
      const weapon = weaponOf(defender, choice.weapon) ?? refuse("d100.weaponGone");
      const roll = resolution.test(defender, {
        id: "parry",
        purpose: purposePhrase("parry", { weapon: weaponName(weapon) }),
        attempts: [meleeAttempt(defender, weapon)],
      });
      endWard(defender, weapon.id);
      return { kind: "parry", weapon, roll, fallsProne: false };
    }
    case "evade": {
      const roll = resolution.test(defender, {
        id: "evade",
        purpose: purposePhrase("evade"),
        attempts: [{ skill: choice.skill, use: "dodge" }],
      });
      const keepsFooting =
        choice.skill === "acrobatics" || defender.styles.some(({ daredevil }) => daredevil);
      return { kind: "evade", weapon: mainWeapon(defender), roll, fallsProne: !keepsFooting };
    }
    case "none":
      resolution.log("undefended", { name: defender.name });
      return { kind: "none", weapon: mainWeapon(defender), roll: null, fallsProne: false };
  }
}
