/* From a click or a macro to the command that declares an action. */
import * as v from "valibot";
import { booleanInput, textInput } from "../../platform/commands/inputs";
import { checkChoice } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { chosenVisibility } from "../../platform/foundry/compat";
import { labelled, notifyOnRefusal, t } from "../../platform/foundry/i18n";
import { actingActor, requireModel, targetedActors } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import { actCommand } from "../commands/action";
import { FighterModel } from "../models/fighter";
import { findAction } from "../rules/actions/table";
import { GRADES, type Grade } from "../rules/arithmetic/rolls";
import { conditionsOf } from "../rules/fighter/state";

export interface Declaration {
  /** One of `ACTION_IDS`. */
  action: string;
  /** UUIDs. By default, the selected token and the targeted one. */
  actor?: string;
  target?: string;
  ref?: string;
  grade?: Grade;
  overrule?: boolean;
}

function onlyTarget(targets: string[]): string | undefined {
  if (targets.length > 1) refuse("d100.oneTarget");
  return targets[0];
}

/** The targeted token. With none, an attack goes to the one foe that the fighter faces, and help to itself. */
function defaultTarget(action: string, actor: string): string | undefined {
  const wanted = findAction(action)?.target ?? "none";
  if (wanted === "none") return undefined;
  const fighter = requireModel(actor, FighterModel).asFighter();
  const foes = conditionsOf(fighter, "engaged", "close").map(({ other }) => other);
  const targeted = targetedActors().map(({ uuid }) => uuid);
  // A foe stays targeted after an attack: that is no wish to bandage them.
  if (wanted === "patient") return onlyTarget(targeted.filter((uuid) => !foes.includes(uuid)));
  return onlyTarget(targeted) ?? (foes.length === 1 ? foes[0] : undefined);
}

/** Resolves to the id of the card, or to null once the user has been told why not. */
export function declareAction(declaration: Declaration): Promise<string | null> {
  return notifyOnRefusal(() => {
    const { action, actor = actingActor().uuid } = declaration;
    if (typeof actor !== "string") refuse("badInput", { field: "actor" });
    const target = declaration.target || defaultTarget(action, actor);
    return actCommand({ ...declaration, actor, target, visibility: chosenVisibility() });
  });
}

/** Asks first for a grade, and the GM whether to overrule. */
async function declareWithPrompt(declaration: Declaration): Promise<void> {
  const grade = {
    name: "grade",
    label: t("BM.D100.Card.grade"),
    value: "standard",
    options: labelled("BM.D100.Grade", GRADES),
  };
  const overrule = { name: "overrule", label: t("BM.D100.Card.overrule"), value: false };
  await prompt({
    title: t(`BM.D100.Action.${declaration.action}`),
    action: t("BM.D100.Card.go"),
    fields: game.user.isGM ? [grade, overrule] : [grade],
    submit: (values) =>
      declareAction({
        ...declaration,
        grade: checkChoice("grade", values.grade, GRADES),
        overrule: values.overrule === true,
      }),
  });
}

// `act` rather than `action`, which Foundry's windows keep for themselves.
export const declareControl = defineControl(
  "d100.declare",
  { act: v.string(), actor: v.string(), target: textInput, ref: textInput, shift: booleanInput },
  ({ act: action, actor, target, ref, shift }) => {
    const declaration = { action, actor, target, ref };
    return shift ? declareWithPrompt(declaration) : declareAction(declaration);
  },
);
