import { sum } from "../platform/core/numbers";
import { requireModel } from "../platform/models/lookup";
import { expectSame, type Check, type Stage } from "../platform/self-check/check";
import { press } from "../platform/ui/controls";
import { ActionCard } from "./cards/action-card";
import { replayCard } from "./cards/action-replay";
import { actCommand } from "./commands/action";
import { FighterModel } from "./models/fighter";
import { pickChoiceId } from "./rules/attack/picks";
import { DECLINE } from "./rules/engine/pending";
import type { Resolution } from "./rules/engine/resolution";
import { FIST } from "./rules/fighter/weapon";

/** A roll of 96 or more misses whatever the skill, so the check attacks up to this many times. */
const MAX_ATTACKS = 9;

/** Declines the defence and the manoeuvres. Gives the damage that the card then waits to apply. */
async function declineChoices(card: string): Promise<number> {
  const current = (): Resolution | null => {
    const model = requireModel(card, ActionCard);
    return model.isApplied ? null : replayCard(model);
  };
  for (const pending of ["defence", pickChoiceId("attacker", 0), pickChoiceId("defender", 0)]) {
    if (current()?.pending?.id === pending)
      await press("d100.answer", { card, pending, value: DECLINE });
  }
  return current()?.wounds[0]?.damage ?? 0;
}

async function checkExchange(stage: Stage): Promise<void> {
  const hero = await stage.create("Actor", {
    type: "fighter",
    system: { training: { unarmed: 80 }, characteristics: { str: 15 } },
  });
  const { actor: foe } = await stage.token(await stage.create("Actor", { type: "fighter" }));
  const damageTaken = (): number =>
    sum(requireModel(foe.uuid, FighterModel).locations.map(({ damage }) => damage));

  for (let attacks = 0; attacks < MAX_ATTACKS; attacks++) {
    const card = await stage.card(
      actCommand({
        action: "attack",
        actor: hero.uuid,
        target: foe.uuid,
        ref: FIST.id,
        visibility: "self",
      }),
    );
    const expected = await declineChoices(card);
    if (expected === 0) continue;
    await press("d100.apply", { card });
    expectSame("damage after Apply", damageTaken(), expected);
    await press("undo", { card });
    expectSame("damage after Undo", damageTaken(), 0);
    return;
  }
  throw new Error("No attack landed.");
}

export const checks: Check[] = [{ id: "d100Exchange", run: checkExchange }];
