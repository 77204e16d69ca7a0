import type { CommandDraft } from "../../platform/commands/command-draft";
import { phrase } from "../../platform/core/refusal";
import { cleanExal, type Exal } from "../models/exal";
import { exalOf } from "../rules/exal";
import { MAX_DICE } from "../rules/pool";

export function editExal(draft: CommandDraft, scene: string): Exal {
  return draft.flag(scene, "exal", cleanExal);
}

export function addExalDice(draft: CommandDraft, scene: string, dice: number): void {
  const exal = editExal(draft, scene);
  if (exal.dice + dice > MAX_DICE)
    draft.warnings.push(phrase("BM.Warning.exalFull", { max: MAX_DICE }));
  Object.assign(exal, exalOf(exal.dice + dice, exal.lasting));
}
