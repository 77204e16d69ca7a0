/* The buttons of sheets and cards that lead to a roll. Shift skips the dialog. */
import * as v from "valibot";
import { booleanInput, parseInput, textInput } from "../../platform/commands/inputs";
import { refuse } from "../../platform/core/refusal";
import { plural, t } from "../../platform/foundry/i18n";
import { actingActor, requireModel, targetedActors } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import { CooperationCard } from "../cards/cooperation-card";
import { ExchangeCard } from "../cards/exchange-card";
import { giveGodWeapon } from "../commands/god-weapons";
import { retargetHit } from "../commands/hits";
import { rollEntries } from "../commands/roll-inputs";
import { MetalActor } from "../models/metal-actor";
import { paymentOf } from "../rolling/reserves";
import { aimsAtTargets, powerOf } from "../rolling/roller";
import { RANKS } from "../rules/figurant";
import { findSkill, SKILLS } from "../rules/skills";
import { startRoll } from "./roll-dialog";

export const targetUuids = (): string[] => targetedActors().map(({ uuid }) => uuid);

const quickly = { shift: booleanInput, quick: booleanInput };
const byActor = { actor: v.string(), ...quickly };
const onCard = { card: v.string(), ref: textInput, ...quickly };

export const startTest = defineControl(
  "metal.test",
  {
    ...byActor,
    skill: v.optional(v.picklist(SKILLS)),
    rank: v.optional(v.picklist(RANKS)),
    dice: v.optional(v.string()),
  },
  ({ actor, shift, quick, ...given }) => startRoll({ kind: "test", actor }, given, shift || quick),
);

export const startAttack = defineControl(
  "metal.attack",
  { ...byActor, weapon: v.string() },
  ({ actor, weapon, shift }) =>
    startRoll({ kind: "attack", actor, weapon, targets: targetUuids() }, {}, shift),
);

/** A power with no roll needs no dialog, unless its Effort is short. */
export async function usePower(actor: string, ref: string, quick: boolean): Promise<string | null> {
  const model = requireModel(actor, MetalActor);
  const power = powerOf(model, ref);
  const { name, rolled, effort } = power;
  const order = { kind: "power", actor, ref, targets: targetUuids() } as const;
  if (aimsAtTargets(power) && !order.targets.length) refuse("noTarget");
  if (rolled) return startRoll(order, {}, quick);
  const boxes = paymentOf(model.reserves, effort)?.boxes ?? 0;
  if (boxes === 0) return startRoll(order, {}, true);
  const hint = t("BM.Error.shortOfEffort", { name: model.name, cost: effort, boxes });
  await prompt({
    title: name,
    hint,
    action: plural("BM.Dialog.tire", boxes),
    submit: () => startRoll(order, { fatigue: true }, true),
  });
  return null;
}

export const startPower = defineControl(
  "metal.power",
  { ...byActor, ref: v.string() },
  ({ actor, ref, shift }) => usePower(actor, ref, shift),
);

export const startAnswer = defineControl("metal.respond", onCard, ({ card, ref, shift, quick }) => {
  const { hits, asks } = requireModel(card, ExchangeCard);
  const { actor } = [...hits, ...asks].find(({ id }) => id === ref) ?? refuse("cardMovedOn");
  return startRoll({ kind: "answer", actor, card, ref }, {}, shift || quick);
});

/** Care for a wound, or a block of a preparation: by the user's token or character, on someone else. */
export const intervene = defineControl(
  "metal.intervene",
  {
    kind: v.picklist(["stabilise", "sequel", "block"]),
    patient: v.string(),
    ref: v.string(),
    ...quickly,
  },
  ({ kind, patient, ref, shift }) =>
    startRoll({ kind, actor: actingActor().uuid, targets: [patient], ref }, {}, shift),
);

export const joinIn = defineControl("metal.joinIn", onCard, ({ card, shift }) => {
  const skill = findSkill(requireModel(card, CooperationCard).skill);
  return startRoll(
    { kind: "help", actor: actingActor().uuid, card },
    skill ? { skill } : {},
    shift,
  );
});

export const rollHelped = defineControl("metal.rollHelped", onCard, ({ card, shift, quick }) => {
  const { order, choices } = parseInput(
    rollEntries,
    JSON.parse(requireModel(card, CooperationCard).roll),
  );
  return startRoll({ ...order, help: card }, choices, shift || quick);
});

function oneTarget(): string {
  const [target, ...others] = targetUuids();
  return target && !others.length ? target : refuse("oneTarget");
}

export const changeTarget = defineControl("metal.changeTarget", onCard, ({ card, ref }) =>
  retargetHit({ card, ref, to: oneTarget() }),
);

export const giveToTarget = defineControl(
  "metal.giveToTarget",
  { weapon: v.string() },
  ({ weapon }) => giveGodWeapon({ weapon, to: oneTarget() }),
);
