/* From a click, a macro or a link to the command that declares an action. */
import * as v from "valibot";
import { booleanInput, textInput } from "../../platform/commands/inputs";
import { checkChoice } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { searchKey } from "../../platform/core/text";
import { chosenVisibility } from "../../platform/foundry/compat";
import { labelled, notifyOnRefusal, t } from "../../platform/foundry/i18n";
import {
  actingActor,
  requireModel,
  selectedActors,
  targetedActors,
} from "../../platform/models/lookup";
import type { TestLink } from "../../platform/ruleset";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import { act } from "../cards/commands";
import { FighterModel } from "../models/fighter";
import { ACTIONS } from "../rules/actions";
import { conditionsOf } from "../rules/conditions";
import { SKILLS } from "../rules/fighter";
import { GRADES, type Grade } from "../rules/rolls";

export interface Declaration {
  /** A key of `ACTIONS`. */
  action: string;
  /** UUIDs. By default, the selected token and the targeted one. */
  actor?: string;
  target?: string;
  ref?: string;
  grade?: Grade;
  overrule?: boolean;
}

/** The targeted token. With none, an attack goes to the one foe that the fighter faces, and help to itself. */
function defaultTarget(action: string, actor: string): string {
  const { aimed, helps } = ACTIONS[action] ?? {};
  if (!aimed && !helps) return "";
  const engagements = conditionsOf(
    requireModel(actor, FighterModel).asFighter(),
    "engaged",
    "close",
  );
  const foes = engagements.map(({ other }) => other);
  // A foe stays targeted after an attack: that is no wish to bandage them.
  const targets = targetedActors().flatMap(({ uuid }) =>
    helps && foes.includes(uuid) ? [] : uuid,
  );
  if (targets.length > 1) refuse("d100.oneTarget");
  return targets[0] ?? ((aimed && foes.length === 1 && foes[0]) || "");
}

/** Resolves to the id of the card, or to null once the user has been told why not. */
export function declare(declaration: Declaration): Promise<string | null> {
  return notifyOnRefusal(() => {
    const { action, actor = actingActor().uuid } = declaration;
    if (typeof actor !== "string") refuse("badInput", { field: "actor" });
    const target = declaration.target || defaultTarget(action, actor);
    return act({ ...declaration, actor, target, visibility: chosenVisibility() });
  });
}

// `act` rather than `action`, which Foundry's windows keep for themselves.
defineControl(
  "d100.declare",
  { act: v.string(), actor: v.string(), target: textInput, ref: textInput, shift: booleanInput },
  ({ act: action, shift, ...about }) => {
    if (!shift) return declare({ action, ...about });
    const grade = {
      name: "grade",
      label: t("BM.D100.Card.grade"),
      value: "standard",
      options: labelled("BM.D100.Grade", GRADES),
    };
    const overrule = { name: "overrule", label: t("BM.D100.Card.overrule"), value: false };
    return prompt({
      title: t(`BM.D100.Action.${action}`),
      action: t("BM.D100.Card.go"),
      fields: game.user.isGM ? [grade, overrule] : [grade],
      submit: (values) =>
        declare({
          action,
          ...about,
          grade: checkChoice("grade", values.grade, GRADES),
          overrule: values.overrule === true,
        }),
    });
  },
);

/** A player rolls. The GM asks the targeted or selected tokens, or else every player's character. */
defineControl("d100.link", { ref: v.string(), grade: v.picklist(GRADES) }, async (test) => {
  if (!game.user.isGM) return declare({ action: "test", ...test });
  const characters = game.users.contents.flatMap(({ character, isGM }) =>
    isGM ? [] : (character ?? []),
  );
  const asked =
    [targetedActors(), selectedActors(), characters].find(({ length }) => length) ??
    refuse("noActor");
  for (const { uuid } of asked) await act({ action: "test", actor: uuid, asked: true, ...test });
});

/** A skill then an optional grade, each by its name in either language: `endurance difficile`, `brawn hard`. */
export function readLink(text: string): TestLink {
  const spellings = (id: string): string[] => t(`BM.D100.Spelling.${id}`).split(",").map(searchKey);
  for (const ref of SKILLS) {
    for (const grade of GRADES) {
      const grades = [...spellings(grade), ...(grade === "standard" ? [""] : [])];
      const fits = spellings(ref).some((skill) =>
        grades.some((name) => `${skill} ${name}`.trim() === searchKey(text)),
      );
      const label = [
        t(`BM.D100.Skill.${ref}`),
        ...(grade === "standard" ? [] : [t(`BM.D100.Grade.${grade}`)]),
      ].join(" · ");
      if (fits) return { label, control: "d100.link", input: { ref, grade } };
    }
  }
  return refuse("d100.unknownSkill", { text });
}
