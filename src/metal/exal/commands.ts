/* What the GM does to the exal. */
import * as v from "valibot";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { textInput, wholeInput } from "../../platform/engine/commands/inputs";
import { endPasse } from "../conflict/passe";
import { exalOf } from "../rules/exal";
import { LASTING } from "../rules/fluid";
import { MAX_DICE } from "../rules/pool";
import { addExalDice, editExal } from "./edits";
import type { Exal } from "./model";

/** With no `scene`, a command bears on the one in view. */
const onScene = { scene: textInput };

function exalForGm(draft: CommandDraft, input: { scene: string }): { scene: string; exal: Exal } {
  draft.requireGm();
  const scene = input.scene || draft.scene;
  return { scene, exal: editExal(draft, scene) };
}

function replaceDice(draft: CommandDraft, exal: Exal, dice: number): void {
  draft.noticeVisibility = "gm";
  draft.notice(phrase("BM.Fluid.exal", { from: exal.dice, to: dice }));
  Object.assign(exal, exalOf(dice, exal.lasting));
}

export const endPasseByHand = defineCommand("metal.endPasse", onScene, async (draft, input) => {
  const { scene, exal } = exalForGm(draft, input);
  if (!exal.dice) refuse("noExal");
  await endPasse(draft, scene);
});

export const nudgeExal = defineCommand(
  "metal.nudgeExal",
  { ...onScene, dice: wholeInput("BM.Exal.title", -1, 1) },
  (draft, input) => {
    const { scene, exal } = exalForGm(draft, input);
    // The other button takes a die back, but not the effects that ended with the last one: that needs a card to undo.
    const endsEffects = exal.dice + input.dice < 1 && exal.lasting.length > 0;
    if (endsEffects) replaceDice(draft, exal, 0);
    else addExalDice(draft, scene, input.dice);
  },
);

export const setExal = defineCommand(
  "metal.setExal",
  { ...onScene, value: wholeInput("BM.Exal.title", 0, MAX_DICE) },
  (draft, input) => {
    replaceDice(draft, exalForGm(draft, input).exal, input.value);
  },
);

export const markScene = defineCommand(
  "metal.markScene",
  { ...onScene, mark: v.picklist(["pole", "pocket", ...LASTING]), value: v.boolean() },
  (draft, input) => {
    const { mark, value } = input;
    const { exal } = exalForGm(draft, input);
    if (mark === "pole" || mark === "pocket") {
      exal[mark] = value;
      return;
    }
    if (!exal.dice) refuse("noExal");
    exal.lasting = LASTING.filter((effect) =>
      effect === mark ? value : exal.lasting.includes(effect),
    );
  },
);

export const dissipateExal = defineCommand("metal.dissipate", onScene, (draft, input) => {
  const { exal } = exalForGm(draft, input);
  if (!exal.dice) refuse("noExal");
  Object.assign(exal, exalOf(0, []), { feeds: [] });
  draft.notice(phrase("BM.Notice.dissipated"));
});
