import { SYSTEM_ID } from "../platform/core/system";
import { requireModel } from "../platform/models/lookup";
import { expectSame, type Check, type Stage } from "../platform/self-check/check";
import { press } from "../platform/ui/controls";
import { FigurantModel } from "./actors/figurant";
import { AttackCard } from "./attacks/attack-card";
import { endPasseByHand } from "./exal/commands";
import { FluidCard } from "./exal/fluid-card";
import { readExal } from "./exal/model";
import { rollOrder } from "./rolls/commands";
import type { OrderInput } from "./rolls/inputs";

export const checks: Check[] = [
  {
    id: "metalExchange",
    async run(stage: Stage): Promise<void> {
      const hero = await stage.create("Actor", { type: "character" });
      const { actor: foe } = await stage.token(
        await stage.create("Actor", { type: "figurant", system: { value: 5 } }),
      );
      const ticked = (): number => requireModel(foe.uuid, FigurantModel).ticked;
      const order: OrderInput = {
        kind: "attack",
        actor: hero.uuid,
        weapon: "unarmed",
        targets: [foe.uuid],
      };
      // Fifteen dice cannot fail, and the GM's figure stands for whatever the defence rolls.
      const card = await stage.card(
        rollOrder({ order, choices: { bonus: 14, visibility: "self" } }),
      );
      const [hit] = requireModel(card, AttackCard).hits;
      await press("metal.setDamage", { card, ref: hit?.id, value: 3 });
      await press("metal.apply", { card });
      expectSame("counter after Apply", ticked(), 3);
      await press("undo", { card });
      expectSame("counter after Undo", ticked(), 0);
    },
  },
  {
    id: "metalPasse",
    async run(stage: Stage): Promise<void> {
      const { uuid: scene } = await stage.create("Scene", {
        flags: { [SYSTEM_ID]: { exal: { dice: 13 } } },
      });
      const card = await stage.card(endPasseByHand({ scene }));
      const { faces, to } = requireModel(card, FluidCard);
      expectSame("dice rolled", faces.length, 12);
      expectSame("exal after the passe", readExal(scene).dice, to);
      await press("undo", { card });
      expectSame("exal after Undo", readExal(scene).dice, 13);
    },
  },
];
