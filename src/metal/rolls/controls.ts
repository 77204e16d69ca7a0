/* The buttons of sheets and cards that lead to a roll. Shift skips the window. */
import * as v from "valibot";
import { refuse } from "../../platform/core/refusal";
import { booleanInput, textInput } from "../../platform/engine/commands/inputs";
import { t } from "../../platform/foundry/i18n";
import { requireModel, targetedActors } from "../../platform/models/lookup";
import { withActor, type Posted } from "../../platform/targeting/targets";
import { defineControl } from "../../platform/ui/controls";
import { RANKS } from "../rules/figurant";
import { findSkill, SKILLS } from "../rules/skills";
import { CooperationCard, openCallFor } from "./cooperation-card";
import { ExchangeCard } from "./exchange-card";
import { startRoll } from "./start-roll";

export const targetUuids = (): string[] => targetedActors().map(({ uuid }) => uuid);

const quickly = { shift: booleanInput, quick: booleanInput };
export const byActor = { actor: v.string(), ...quickly };
export const onCard = { card: v.string(), ref: textInput, ...quickly };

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
export const targetsInput = v.pipe(
  textInput,
  v.transform((text) => (text ? text.split(",") : undefined)),
);

export interface Use {
  actor: string;
  /** By default the user's targets; with none, they are asked for. */
  targets?: string[] | undefined;
  quick: boolean;
}

function startHelpedRoll(call: CooperationCard, quick: boolean): Posted {
  const { order, choices } = call.planned;
  return startRoll({ ...order, help: call.parent.uuid }, choices, quick);
}

export const startAnswer = defineControl("metal.respond", onCard, ({ card, ref, shift, quick }) => {
  const answered = requireModel(card, ExchangeCard);
  const { hits, asks } = answered;
  const { actor } = [...hits, ...asks].find(({ id }) => id === ref) ?? refuse("cardMovedOn");
  const call = openCallFor(answered, ref);
  if (call) return startHelpedRoll(call, shift || quick);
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

export const rollHelped = defineControl("metal.rollHelped", onCard, ({ card, shift, quick }) =>
  startHelpedRoll(requireModel(card, CooperationCard), shift || quick),
);
