/* The buttons of sheets and cards that lead to a roll. Shift skips the dialog. */
import * as v from "valibot";
import { booleanInput, parseInput, textInput } from "../../platform/commands/inputs";
import { orRefusal, refuse } from "../../platform/core/refusal";
import { plural, t } from "../../platform/foundry/i18n";
import { actingActor, requireModel, targetedActors } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import { CooperationCard } from "../cards/cooperation-card";
import { amend } from "../cards/correction-commands";
import { retarget } from "../cards/hit-commands";
import { difficultyKey, difficultyOptions } from "../cards/labels";
import { rollEntries } from "../cards/orders";
import { testOf } from "../cards/play";
import { PlayCard } from "../cards/play-card";
import { giveGodWeapon } from "../cards/powers";
import { powerOf } from "../cards/setup";
import { MetalActor } from "../models/metal-actor";
import { RANKS } from "../rules/figurant";
import { SKILLS } from "../rules/skills";
import { begin } from "./roll-dialog";

export const targets = (): string[] => targetedActors().map(({ uuid }) => uuid);

const quickly = { shift: booleanInput, quick: booleanInput };
const byActor = { actor: v.string(), ...quickly };
const onCard = { card: v.string(), ref: textInput, ...quickly };

defineControl(
  "metal.test",
  {
    ...byActor,
    skill: v.optional(v.picklist(SKILLS)),
    rank: v.optional(v.picklist(RANKS)),
    dice: v.optional(v.string()),
  },
  ({ actor, shift, quick, ...given }) => begin({ kind: "test", actor }, given, shift || quick),
);

defineControl("metal.attack", { ...byActor, weapon: v.string() }, ({ actor, weapon, shift }) =>
  begin({ kind: "attack", actor, weapon, targets: targets() }, {}, shift),
);

/** A power with no roll needs no dialog, unless its Effort is short. */
export async function usePower(actor: string, ref: string, quick: boolean): Promise<string | null> {
  const model = requireModel(actor, MetalActor);
  const { name, rolled, effort, damage } = powerOf(model, ref);
  const order = { kind: "power", actor, ref, targets: targets() } as const;
  const boxes = rolled ? 0 : orRefusal(() => model.pay(model.copy(), effort));
  if (damage && !order.targets.length) refuse("noTarget");
  if (typeof boxes !== "number" || !boxes) return begin(order, {}, quick || !rolled);
  const hint = t("BM.Error.shortOfEffort", { name: model.name, cost: effort, boxes });
  await prompt({
    title: name,
    hint,
    action: plural("BM.Dialog.tire", boxes),
    submit: () => begin(order, { fatigue: true }, true),
  });
  return null;
}

defineControl("metal.power", { ...byActor, ref: v.string() }, ({ actor, ref, shift }) =>
  usePower(actor, ref, shift),
);

defineControl("metal.respond", onCard, ({ card, ref, shift, quick }) => {
  const { hits, asks } = requireModel(card, PlayCard);
  const { actor } = [...hits, ...asks].find(({ id }) => id === ref) ?? refuse("cardMovedOn");
  return begin({ kind: "answer", actor, card, ref }, {}, shift || quick);
});

/** Care for a wound, or a block of a preparation: by the user's token or character, on someone else. */
defineControl(
  "metal.intervene",
  {
    kind: v.picklist(["stabilise", "sequel", "block"]),
    patient: v.string(),
    ref: v.string(),
    ...quickly,
  },
  ({ kind, patient, ref, shift }) =>
    begin({ kind, actor: actingActor().uuid, targets: [patient], ref }, {}, shift),
);

defineControl("metal.joinIn", onCard, ({ card, shift }) => {
  const skill = SKILLS.find((known) => known === requireModel(card, CooperationCard).skill);
  return begin({ kind: "help", actor: actingActor().uuid, card }, skill ? { skill } : {}, shift);
});

defineControl("metal.rollHelped", onCard, ({ card, shift, quick }) => {
  const { order, choices } = parseInput(
    rollEntries,
    JSON.parse(requireModel(card, CooperationCard).roll),
  );
  return begin({ ...order, help: card }, choices, shift || quick);
});

defineControl("metal.openAmend", { card: v.string(), test: v.string() }, ({ card, test: id }) => {
  const test = testOf(requireModel(card, PlayCard), id) ?? refuse("cardMovedOn");
  const unused = requireModel(test.actor, MetalActor).aspects.filter(
    (aspect) => !test.aspects.some(({ id }) => id === aspect.id),
  );
  const aspects = unused
    .sort((a, b) => Number(b.flaw) - Number(a.flaw))
    .map(({ id, name, score }) => [id, `${name} (${score})`]);
  return prompt({
    title: t("BM.Amend.title", { name: test.name }),
    action: t("BM.Card.amend"),
    fields: [
      {
        name: "difficulty",
        label: t("BM.Dialog.difficulty"),
        value: difficultyKey(test.difficulty),
        options: difficultyOptions(),
      },
      {
        name: "aspect",
        label: t("BM.Amend.aspect"),
        value: "",
        options: { "": t("BM.Amend.none"), ...Object.fromEntries(aspects) },
      },
      { name: "name", label: t("BM.Amend.other"), value: "" },
      { name: "score", label: t("BM.Amend.score"), value: 1 },
    ],
    submit: (values) => amend({ difficulty: 0, ...values, card, test: id }),
  });
});

function oneTarget(): string {
  const [target, ...others] = targets();
  return target && !others.length ? target : refuse("oneTarget");
}

defineControl("metal.changeTarget", onCard, ({ card, ref }) =>
  retarget({ card, ref, to: oneTarget() }),
);

defineControl("metal.giveToTarget", { item: v.string() }, ({ item }) =>
  giveGodWeapon({ item, to: oneTarget() }),
);
