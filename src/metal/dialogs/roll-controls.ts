/* The buttons of sheets and cards that lead to a roll. Shift skips the dialog. */
import * as v from "valibot";
import { askForActors, withActor, withTargets } from "../../platform/combat/targets";
import { booleanInput, parseInput, textInput } from "../../platform/commands/inputs";
import { refuse } from "../../platform/core/refusal";
import { plural, t } from "../../platform/foundry/i18n";
import { requireModel, targetedActors } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import { CooperationCard } from "../cards/cooperation-card";
import { ExchangeCard } from "../cards/exchange-card";
import { giveGodWeapon } from "../commands/god-weapons";
import { retargetHit } from "../commands/hits";
import { rollEntries, type OrderInput } from "../commands/roll-inputs";
import { MetalActor } from "../models/metal-actor";
import { paymentOf } from "../rolling/reserves";
import { aimsAtTargets, powerOf } from "../rolling/roller";
import { RANKS } from "../rules/figurant";
import { findSkill, SKILLS } from "../rules/skills";
import { startRoll } from "./roll-dialog";

const targetUuids = (): string[] => targetedActors().map(({ uuid }) => uuid);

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

/** UUIDs joined by commas, for a button that remembers them. Empty for the user's own targets. */
const targetsInput = v.pipe(
  textInput,
  v.transform((text) => (text ? text.split(",") : undefined)),
);

type Posted = Promise<string | null>;

interface Use {
  actor: string;
  /** By default the user's targets; with none, they are asked for. */
  targets?: string[] | undefined;
  quick: boolean;
}

export async function useWeapon(
  { actor, targets, quick }: Use,
  weapon: string,
  helpers?: string[],
): Posted {
  const attack = (aimed: string[]): Posted =>
    startRoll({ kind: "attack", actor, weapon, targets: aimed, helpers }, {}, quick);
  const aimed = targets ?? targetUuids();
  if (targets || aimed.length > 0) return attack(aimed);
  return askForActors({ title: t("BM.Pick.foe"), around: actor }, attack);
}

export const startAttack = defineControl(
  "metal.attack",
  { ...byActor, weapon: v.string(), targets: targetsInput },
  ({ actor, weapon, targets, shift, quick }) =>
    useWeapon({ actor, targets, quick: shift || quick }, weapon),
);

export async function usePower({ actor, targets, quick }: Use, ref: string): Posted {
  const power = powerOf(requireModel(actor, MetalActor), ref);
  const trigger = (aimed: string[]): Posted =>
    triggerPower({ kind: "power", actor, ref, targets: aimed }, quick);
  if (targets || !aimsAtTargets(power)) return trigger(targets ?? targetUuids());
  const title = t("BM.Pick.victims", { name: power.name });
  return withTargets({ title, several: true }, trigger);
}

/** A power with no roll needs no dialog, unless its Effort is short. */
async function triggerPower(order: OrderInput & { ref: string }, quick: boolean): Posted {
  const model = requireModel(order.actor, MetalActor);
  const { name, rolled, effort } = powerOf(model, order.ref);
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
  { ...byActor, ref: v.string(), targets: targetsInput },
  ({ actor, ref, targets, shift, quick }) =>
    usePower({ actor, targets, quick: shift || quick }, ref),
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
    withActor({ title: t("BM.Pick.actor") }, (actor) =>
      startRoll({ kind, actor, targets: [patient], ref }, {}, shift),
    ),
);

export const joinIn = defineControl("metal.joinIn", onCard, ({ card, shift }) => {
  const helped = requireModel(card, CooperationCard);
  const skill = findSkill(helped.skill);
  return withActor({ title: t("BM.Pick.helper"), around: helped.actor }, (actor) =>
    startRoll({ kind: "help", actor, card }, skill ? { skill } : {}, shift),
  );
});

export const rollHelped = defineControl("metal.rollHelped", onCard, ({ card, shift, quick }) => {
  const { order, choices } = parseInput(
    rollEntries,
    JSON.parse(requireModel(card, CooperationCard).roll),
  );
  return startRoll({ ...order, help: card }, choices, shift || quick);
});

export const changeTarget = defineControl("metal.changeTarget", onCard, ({ card, ref }) => {
  const { actor, hits } = requireModel(card, ExchangeCard);
  const question = { title: t("BM.Pick.newTarget"), around: actor };
  const retarget = ([to]: [string, ...string[]]): Posted => retargetHit({ card, ref, to });
  // The target of the attack is often still the user's.
  const isStruck = targetUuids().some((uuid) => hits.some((hit) => hit.actor === uuid));
  return isStruck ? askForActors(question, retarget) : withTargets(question, retarget);
});

export const giveToTarget = defineControl(
  "metal.giveToTarget",
  { weapon: v.string() },
  ({ weapon }) =>
    withTargets({ title: t("BM.Pick.taker") }, ([to]) => giveGodWeapon({ weapon, to })),
);
