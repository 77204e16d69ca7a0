import { phrase } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { exalOf } from "../rules/exal";
import { MAX_DICE } from "../rules/pool";
import { cleanExal, type Exal } from "./model";

export function editExal(draft: CommandDraft, scene: string): Exal {
  return draft.flag(scene, "exal", cleanExal);
}

export function addExalDice(draft: CommandDraft, scene: string, dice: number): void {
  const exal = editExal(draft, scene);
  if (exal.dice + dice > MAX_DICE)
    draft.warnings.push(phrase("BM.Warning.exalFull", { max: MAX_DICE }));
  Object.assign(exal, exalOf(exal.dice + dice, exal.lasting));
}
