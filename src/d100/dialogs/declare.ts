/* From a click or a macro to the command that declares an action. */
import { refuse } from "../../platform/core/refusal";
import { chosenVisibility } from "../../platform/foundry/compat";
import { notifyOnRefusal, t } from "../../platform/foundry/i18n";
import { actingActor, requireModel, targetedActors } from "../../platform/models/lookup";
import { askForActors, type Posted } from "../../platform/targeting/targets";
import { aimOf, rowAimOf } from "../combat/aim";
import { actCommand } from "../commands/action";
import { FighterModel } from "../models/fighter";
import { findAction } from "../rules/actions/table";
import type { RangeBand } from "../rules/arithmetic/range";
import type { Grade } from "../rules/arithmetic/rolls";
import { isAlly } from "./allies";

export interface Declaration {
  /** One of `ACTION_IDS`. */
  action: string;
  /** UUIDs. By default, the selected token and the targeted one. */
  actor?: string;
  target?: string;
  ref?: string;
  grade?: Grade;
  /** For a shot, where no tokens give it. */
  range?: RangeBand;
  overrule?: boolean;
}

function onlyTarget(targets: Actor[]): string | undefined {
  if (targets.length > 1) refuse("d100.oneTarget");
  return targets[0]?.uuid;
}

/** Whom an action is for, when its declaration does not say. Help with no target goes to oneself. */
export function defaultTarget(action: string, actor: string): string | undefined {
  const wanted = findAction(action)?.target ?? "none";
  if (wanted === "none") return undefined;
  if (wanted === "foe") return onlyTarget(aimOf(requireModel(actor, FighterModel)));
  // A foe stays targeted after an attack: that is no wish to bandage them.
  return onlyTarget(targetedActors().filter(({ uuid }) => isAlly(actor, uuid)));
}

/** Calls `then` with the actor and the target filled in, after asking for a foe if the action needs one. */
export async function withTarget(
  declaration: Declaration,
  then: (aimed: Declaration & { actor: string }) => Posted,
): Posted {
  const { action, actor = actingActor().uuid } = declaration;
  if (typeof actor !== "string") refuse("badInput", { field: "actor" });
  const target = declaration.target || defaultTarget(action, actor);
  if (target || findAction(action)?.target !== "foe")
    return then({ ...declaration, actor, ...(target && { target }) });
  return askForActors({ title: t("BM.Pick.foe"), around: actor }, ([foe]) =>
    then({ ...declaration, actor, target: foe }),
  );
}

/** Like `withTarget`, for a button of the tracker: its foe is the one that the row names. */
export async function withRowTarget(
  declaration: Declaration & { actor: string },
  then: (aimed: Declaration & { actor: string }) => Posted,
): Posted {
  const { action, actor, target } = declaration;
  if (target || findAction(action)?.target !== "foe") return then(declaration);
  const aimAt = (foe: string): Posted => then({ ...declaration, target: foe });
  const named = onlyTarget(rowAimOf(requireModel(actor, FighterModel)));
  if (named) return aimAt(named);
  return askForActors({ title: t("BM.Pick.foe"), around: actor }, ([foe]) => aimAt(foe));
}

/** Resolves to the id of the card; to null if it has asked for a target, or once the user has been told why not. */
export function declareAction(declaration: Declaration): Posted {
  return notifyOnRefusal(() =>
    withTarget(declaration, (aimed) => actCommand({ ...aimed, visibility: chosenVisibility() })),
  );
}
