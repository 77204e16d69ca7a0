/* What the GM does to the exal. */
import * as v from "valibot";
import { phrase, refuse } from "../../platform/core/refusal";
import { quantityAfter } from "../../platform/core/typed-numbers";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { textInput, entryInput, wholeInput } from "../../platform/engine/commands/inputs";
import { endPasse } from "../conflict/passe";
import { followsPasses } from "../rules/conditions";
import { exalOf } from "../rules/exal";
import { LASTING } from "../rules/fluid";
import { MAX_DICE } from "../rules/pool";
import { addExalDice, editExal } from "./edits";
import { actorsIn, type Exal } from "./model";

/** With no `scene`, a command bears on the one in view. */
const onScene = { scene: textInput };

function exalNamed(draft: CommandDraft, input: { scene: string }): { scene: string; exal: Exal } {
  const scene = input.scene || draft.scene;
  return { scene, exal: editExal(draft, scene) };
}

function replaceDice(draft: CommandDraft, exal: Exal, dice: number): void {
  draft.notice(phrase("BM.Fluid.exal", { from: exal.dice, to: dice }), { for: "gm" });
  Object.assign(exal, exalOf(dice, exal.lasting));
}

export const endPasseByHand = defineCommand(
  "metal.endPasse",
  { by: "gm", input: onScene },
  async (draft, input) => {
    const { scene, exal } = exalNamed(draft, input);
    // Those who are in a conflict count its own passes.
    const bystanders = actorsIn(scene).filter(({ combatant }) => !combatant);
    const isAwaited = bystanders.some(({ conditions }) => conditions.some(followsPasses));
    if (!exal.dice && !isAwaited) refuse("noExal");
    await endPasse(draft, { scene, actors: bystanders.map(({ parent }) => parent) });
  },
);

export const nudgeExal = defineCommand(
  "metal.nudgeExal",
  { by: "gm", input: { ...onScene, dice: wholeInput("BM.Exal.title", -1, 1) } },
  (draft, input) => {
    const { scene, exal } = exalNamed(draft, input);
    // The other button takes a die back, but not the effects that ended with the last one: that needs a card to undo.
    const endsEffects = exal.dice + input.dice < 1 && exal.lasting.length > 0;
    if (endsEffects) replaceDice(draft, exal, 0);
    else addExalDice(draft, scene, input.dice);
  },
);

export const setExal = defineCommand(
  "metal.setExal",
  { by: "gm", input: { ...onScene, value: entryInput } },
  (draft, input) => {
    const { exal } = exalNamed(draft, input);
    const dice = { field: phrase("BM.Exal.title"), current: exal.dice, max: MAX_DICE };
    replaceDice(draft, exal, quantityAfter(input.value, dice));
  },
);

export const markScene = defineCommand(
  "metal.markScene",
  {
    by: "gm",
    input: { ...onScene, mark: v.picklist(["pole", "pocket", ...LASTING]), value: v.boolean() },
  },
  (draft, input) => {
    const { mark, value } = input;
    const { exal } = exalNamed(draft, input);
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

export const dissipateExal = defineCommand(
  "metal.dissipate",
  { by: "gm", input: onScene },
  (draft, input) => {
    const { exal } = exalNamed(draft, input);
    if (!exal.dice) refuse("noExal");
    Object.assign(exal, exalOf(0, []), { feeds: [] });
    draft.notice(phrase("BM.Notice.dissipated"), { for: "everyone" });
  },
);
