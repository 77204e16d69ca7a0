import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { defineCommand, type Command } from "../../platform/commands/command";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { parseInput, textInput, wholeInput, type Output } from "../../platform/commands/inputs";
import { phrase, refuse } from "../../platform/core/refusal";
import { t } from "../../platform/foundry/i18n";
import { newAsk, newPlay, type Ask } from "../cards/card-data";
import { FluidCard } from "../cards/fluid-card";
import { ExalRoll } from "../dice/rolls";
import { actorsIn, addExalDice, editExal, passeOf, type Exal } from "../models/exal";
import {
  BACKWASH_MODIFIER,
  exalAfterDays,
  exalDecay,
  exalOf,
  exalTest,
  FLUID_EFFECTS,
  LASTING,
} from "../rules/exal";
import { HARMS } from "../rules/fluid";
import { MAX_DICE } from "../rules/pool";
import { vortexRepeats } from "../settings";
import { findVictims } from "./victims";

function backwashAsks(draft: CommandDraft, scene: string): Ask[] {
  const maintaining = actorsIn(scene).filter(({ maintained }) => maintained.length);
  const test = { purpose: "backwash", skill: "bearer", difficulty: BACKWASH_MODIFIER } as const;
  return maintaining.map((bearer) =>
    newAsk(draft.newId(), bearer, { ...test, refs: bearer.maintained.map(({ id }) => id) }),
  );
}

async function testExal(
  draft: CommandDraft,
  scene: string,
  exal: Exal,
  from: number,
): Promise<void> {
  const { faces } = await draft.roll(ExalRoll.of(exal.dice));
  const { effect, ...pool } = exalTest({
    faces,
    lasting: exal.lasting,
    pole: exal.pole,
    vortexRepeats: vortexRepeats.get(),
  });
  if (effect !== null && !draft.hookConsents("preFluidEffect", { scene, effect })) {
    if (exal.pole) Object.assign(exal, exalOf(0, []));
    return draft.notice(phrase("BM.Notice.effectCancelled"));
  }
  const name = FLUID_EFFECTS[effect ?? -1];
  const harm = name && HARMS[name];
  Object.assign(exal, pool, (name === "pocket" || name === "storm") && { pocket: true });
  const play = newPlay({
    scene,
    label: name ? t(`BM.Effect.${name}.name`) : "",
    asks: name === "backwash" ? backwashAsks(draft, scene) : [],
  });
  const victims = harm && findVictims(draft, scene, harm, exal.fedBy);
  draft.post({
    type: "fluid",
    system: { ...play, ...victims, faces, effect, from, to: pool.dice },
  });
  if (effect !== null) draft.announce("fluidEffect", { scene, effect, dice: pool.dice });
}

/** The exal's decay, then its test. */
export async function endPasse(draft: CommandDraft, scene: string): Promise<void> {
  const exal = editExal(draft, scene);
  const from = exal.dice;
  if (!from && !exal.feeds.length) return;
  const { testDue, ...decayed } = exalDecay(passeOf(scene, exal));
  Object.assign(exal, decayed, { feeds: [], fedBy: exal.feeds.at(-1)?.actor ?? exal.fedBy });
  if (testDue) await testExal(draft, scene, exal, from);
  else draft.notice(phrase("BM.Notice.passeEnded", { from, to: exal.dice }));
}

/** Declares something that the GM does to the exal of the scene in view. */
function exalCommand<Entries extends v.ObjectEntries>(
  name: string,
  entries: Entries,
  run: (exal: Exal, input: Output<Entries>, draft: CommandDraft, scene: string) => unknown,
): Command<Entries & { scene: typeof textInput }> {
  return defineCommand(name, { ...entries, scene: textInput }, async (draft, input) => {
    draft.requireGm();
    const scene = parseInput({ scene: textInput }, input).scene || draft.scene;
    await run(editExal(draft, scene), parseInput(entries, input), draft, scene);
  });
}

export const endPasseByHand = exalCommand(
  "metal.endPasse",
  {},
  async (exal, _input, draft, scene) => {
    if (!exal.dice) refuse("noExal");
    await endPasse(draft, scene);
  },
);

function setExal(draft: CommandDraft, exal: Exal, dice: number): void {
  draft.noticeVisibility = "gm";
  draft.notice(phrase("BM.Fluid.exal", { from: exal.dice, to: dice }));
  Object.assign(exal, exalOf(dice, exal.lasting));
}

exalCommand(
  "metal.nudgeExal",
  { dice: wholeInput("BM.Exal.title", -1, 1) },
  (exal, { dice }, draft, scene) =>
    // The other button takes a die back, but not the effects that ended with the last one.
    exal.dice + dice < 1 && exal.lasting.length
      ? setExal(draft, exal, 0)
      : addExalDice(draft, scene, dice),
);

exalCommand(
  "metal.setExal",
  { value: wholeInput("BM.Exal.title", 0, MAX_DICE) },
  (exal, { value }, draft) => setExal(draft, exal, value),
);

exalCommand(
  "metal.markScene",
  { mark: v.picklist(["pole", "pocket", ...LASTING]), value: v.boolean() },
  (exal, { mark, value }) => {
    if (mark === "pole" || mark === "pocket") return (exal[mark] = value);
    if (!exal.dice) refuse("noExal");
    return (exal.lasting = LASTING.filter((effect) =>
      effect === mark ? value : exal.lasting.includes(effect),
    ));
  },
);

exalCommand("metal.dissipate", {}, (exal, _input, draft) => {
  if (!exal.dice) refuse("noExal");
  Object.assign(exal, exalOf(0, []), { feeds: [] });
  draft.notice(phrase("BM.Notice.dissipated"));
});

export const passDays = exalCommand(
  "metal.passDays",
  { days: wholeInput("BM.Exal.days", 1) },
  (exal, { days }, draft) => {
    const from = exal.dice || refuse("noExal");
    Object.assign(exal, exalAfterDays(exal, days), { feeds: [] });
    draft.notice(phrase("BM.Notice.daysPassed", { days, from, to: exal.dice }));
  },
);

defineCardCommand("metal.setCentre", FluidCard, { value: v.string() }, (draft, card, { value }) => {
  draft.requireGm();
  const harm = (card.effectName && HARMS[card.effectName]) ?? refuse("cardMovedOn");
  if (card.hits.some(({ applied }) => applied)) refuse("alreadyApplied");
  Object.assign(draft.edit(card), findVictims(draft, card.scene, harm, value));
});

/** What a Brèche lets in. The GM finishes each on its sheet. */
const INCARNATIONS = {
  godWeapon: { documentName: "Item", type: "godWeapon", system: {} },
  undead: { documentName: "Actor", type: "figurant", system: { value: 3 } },
  monster: { documentName: "Actor", type: "figurant", system: { value: 4, monster: true } },
} as const;

defineCardCommand(
  "metal.incarnate",
  FluidCard,
  { form: v.picklist(["godWeapon", "undead", "monster"]) },
  (draft, card, { form }) => {
    draft.requireGm();
    if (card.effectName !== "breach") refuse("cardMovedOn");
    const { documentName, ...data } = INCARNATIONS[form];
    const name = t(`BM.Incarnation.${form}`);
    draft
      .edit(card)
      .born.push({ id: draft.newId(), name, uuid: draft.create(documentName, { ...data, name }) });
  },
);
