/* What may be chosen before an action is declared. */
import type { Data } from "../../platform/core/data";
import { checkChoice } from "../../platform/core/numbers";
import { labelled, say, t } from "../../platform/foundry/i18n";
import { sceneInView } from "../../platform/foundry/scenes";
import { findModel, modelsIn, requireModel, targetedActors } from "../../platform/models/lookup";
import { nameOf } from "../../platform/secrecy/knowledge";
import { candidatesView } from "../../platform/targeting/candidates";
import { prompt, type PromptField } from "../../platform/ui/prompt";
import type { ScaleView } from "../../platform/ui/scale";
import { labelText, skillName } from "../cards/labels";
import { distanceBetween } from "../models/distance";
import { FighterModel } from "../models/fighter";
import { findAction, whyCannotRun } from "../rules/actions/table";
import { RANGE_BANDS } from "../rules/arithmetic/range";
import { gradedSkill, GRADES, type Grade } from "../rules/arithmetic/rolls";
import { measuredBand } from "../rules/attack/circumstances";
import { findSkill, type Fighter } from "../rules/fighter/fighter";
import { plainAttempt, rate, type Attempt } from "../rules/fighter/rating";
import { hasTrait, weaponName, type Weapon } from "../rules/fighter/weapon";
import { skillWith, weaponOf } from "../rules/fighter/wielding";
import { herculeanTenth } from "../settings";
import { declareAction, defaultTarget, withTarget, type Declaration } from "./declare";
import { gradeScale } from "./grade-scale";

export interface Intent extends Declaration {
  actor: string;
}

function attemptOf(
  fighter: Fighter,
  { action, ref = "" }: Intent,
  weapon?: Weapon,
): Attempt | null {
  if (weapon)
    return {
      skill: skillWith(fighter, weapon),
      use: hasTrait(weapon, "ranged") ? "ranged" : "melee",
    };
  if (action === "firstAid") return { skill: "firstAid" };
  const skill = action === "test" && findSkill(fighter, ref);
  return skill ? plainAttempt(skill) : null;
}

/** The grades, each with what it leaves of the skill when that is known beforehand. */
function gradeField(fighter: Fighter, attempt: Attempt | null, value: Grade): ScaleView {
  if (!attempt) return gradeScale(value);
  return gradeScale(value, (grade) => {
    const rating = rate(fighter, { ...attempt, grade });
    return String(gradedSkill(rating.base, rating.grade, herculeanTenth.get()));
  });
}

/** The patients to offer on a scene with no token: every fighter that the user knows of. */
function patientsWithNoMap(around: string): FighterModel[] {
  if (sceneInView()?.tokens.size) return [];
  const { near, far } = candidatesView({ around });
  return [...near, ...far].flatMap(({ uuid }) => findModel(uuid, FighterModel) ?? []);
}

/** The field that asks who is treated: the fighter or anyone targeted. There is none if there is no choice. */
function patientFields({ action, actor, target }: Intent): PromptField[] {
  if (target || findAction(action)?.target !== "patient") return [];
  const self = requireModel(actor, FighterModel);
  const patients = new Set([
    self,
    ...modelsIn(targetedActors(), FighterModel),
    ...patientsWithNoMap(actor),
  ]);
  if (patients.size === 1) return [];
  const options = Object.fromEntries(
    [...patients].map(({ parent }) => [parent.uuid, say(nameOf(parent))]),
  );
  const value = defaultTarget(action, actor) ?? actor;
  return [{ name: "target", label: t("BM.D100.Card.patient"), value, options }];
}

function attackFields(fighter: Fighter, intent: Intent, weapon: Weapon): PromptField[] {
  if (!hasTrait(weapon, "ranged")) {
    const mayCharge = intent.action === "attack" && !whyCannotRun(fighter);
    return mayCharge ? [{ name: "charge", label: t("BM.D100.Card.charge"), value: false }] : [];
  }
  const target = intent.target || defaultTarget(intent.action, fighter.id);
  if (target && measuredBand(weapon, distanceBetween(fighter.id, target))) return [];
  const options = labelled("BM.D100.Band", RANGE_BANDS);
  return [{ name: "range", label: t("BM.D100.Purpose.range"), value: "effective", options }];
}

function declarationFrom(intent: Intent, values: Data): Declaration {
  const declaration = { ...intent, overrule: values.overrule === true };
  if (values.grade) declaration.grade = checkChoice("grade", values.grade, GRADES);
  if (values.range) declaration.range = checkChoice("range", values.range, RANGE_BANDS);
  if (typeof values.target === "string") declaration.target = values.target;
  if (values.charge === true) declaration.action = "charge";
  return declaration;
}

async function promptFor(intent: Intent): Promise<void> {
  const { action, actor, ref = "", grade = "standard" } = intent;
  const fighter = requireModel(actor, FighterModel).asFighter();
  const weapon = ["attack", "charge"].includes(action) ? weaponOf(fighter, ref) : undefined;
  const attempt = attemptOf(fighter, intent, weapon);
  const isAutomatic = findAction(action)?.isAutomatic;

  const fields = isAutomatic ? [] : [gradeField(fighter, attempt, grade), ...patientFields(intent)];
  if (weapon) fields.push(...attackFields(fighter, intent, weapon));
  if (game.user.isGM && action !== "test")
    fields.push({ name: "overrule", label: t("BM.D100.Card.overrule"), value: false });

  const title = [t(`BM.D100.Action.${action}`)];
  if (weapon) title.push(labelText(weaponName(weapon)));
  else if (attempt && action === "test") title.push(skillName(rate(fighter, attempt)));
  await prompt({
    title: title.join(" · "),
    action: t(isAutomatic ? `BM.D100.Action.${action}` : "BM.D100.Card.go"),
    fields,
    submit: (values) => declareAction(declarationFrom(intent, values)),
  });
}

/** Opens the form for an action, after asking for a foe if need be. Resolves to null, as no card is posted yet. */
export async function promptAction(intent: Intent): Promise<null> {
  if (findAction(intent.action)?.target === "foe")
    await withTarget(intent, (aimed) => promptFor(aimed).then(() => null));
  else await promptFor(intent);
  return null;
}
