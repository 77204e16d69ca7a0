import * as v from "valibot";
import { namedRow } from "../../platform/core/names";
import { refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { booleanInput, wholeInput } from "../../platform/engine/commands/inputs";
import { requireOwner } from "../../platform/engine/commands/senders";
import { requireModel } from "../../platform/models/lookup";
import { VISIBILITIES } from "../../platform/secrecy/rules/audience";
import { rememberTargets } from "../../platform/targeting/aims";
import { MetalActor } from "../actors/metal-actor";
import { exchangeSummary } from "../chronicle/summaries";
import { modelOfRoller } from "../rolls/situations";
import { rollTest, spendForTest } from "../rolls/test-steps";
import { bandAttacks, type BandAttack, type Striker } from "../rules/rolling/band";
import { newExchange, newHit, type Exchange } from "../rules/rolling/exchange";
import { armOf, attackKindOf, inflictedBy } from "../rules/rolling/roller";
import { usualRoll } from "../rules/rolling/usual";
import { wield } from "../weapons/places";

const strikerInput = v.object({ actor: v.string(), weapon: v.string(), target: v.string() });

export type StrikerInput = v.InferOutput<typeof strikerInput>;

function readStriker(draft: CommandDraft, { actor, weapon, target }: StrikerInput): Striker {
  const { parent, roller } = requireModel(actor, MetalActor);
  rememberTargets(draft, parent, [target]);
  return { roller, arm: armOf(roller, weapon), target };
}

async function strike(
  draft: CommandDraft,
  exchange: Exchange,
  { situation, arm, target: uuid }: BandAttack,
  effort: number,
): Promise<void> {
  const target = requireModel(uuid, MetalActor);
  draft.involve(target.parent);
  const { choices } = usualRoll(situation, effort);
  const paid = spendForTest(draft, situation, choices);
  wield(draft, modelOfRoller(situation), arm, choices.thrown);
  const test = { ...paid, id: draft.newId() };
  const cover = target.coverFields(exchange.social);
  const hit = newHit(draft.newId(), target, {
    onSuccess: true,
    inflicts: inflictedBy(arm),
    ...cover,
  });
  const helpers = situation.helpers.map(({ roller }) => namedRow(roller.name));
  exchange.hits.push(hit);
  exchange.strikes.push({ id: hit.id, test: test.id, menace: arm.menace, helpers });
  await rollTest(draft, exchange, test);
}

/** A band's attacks, on one card. `effort` is what the button said that each member would pay. */
export const attackAsBand = defineCommand(
  "metal.bandAttack",
  {
    by: (sender, { strikers }) => requireOwner(sender, ...strikers.map(({ actor }) => actor)),
    rolls: true,
    input: {
      strikers: v.array(strikerInput),
      together: booleanInput,
      effort: v.optional(wholeInput("BM.Counter.effort"), 0),
      visibility: v.optional(v.picklist(VISIBILITIES), "public"),
    },
  },
  async (draft, { together, effort, visibility, ...input }) => {
    const distinct = new Map(input.strikers.map((striker) => [striker.actor, striker]));
    const strikers = [...distinct.values()].map((striker) => readStriker(draft, striker));
    const attacks = bandAttacks(strikers, together);
    const { roller, arm, situation } = attacks[0] ?? refuse("nobodyStrikes");
    const actors = strikers.map((each) => requireModel(each.roller.uuid, MetalActor).parent);
    const exchange = draft.post({
      type: "band",
      system: {
        ...newExchange({
          ...namedRow(roller.name),
          ...attackKindOf(arm, usualRoll(situation, effort).choices.thrown),
          label: arm.kind === "weapon" ? arm.weapon.name : "",
        }),
        together,
      },
      summary: exchangeSummary,
      // A player signs their own card, so as to roll with no GM.
      speaker: draft.sender.isGM ? null : actors[0],
      about: actors,
      visibility,
    });
    for (const attack of attacks) await strike(draft, exchange, attack, effort);
  },
);
