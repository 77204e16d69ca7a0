import { sum } from "../platform/core/numbers";
import { requireModel } from "../platform/models/lookup";
import { expectSame, type Check, type Stage } from "../platform/self-check/check";
import { press } from "../platform/ui/controls";
import { act } from "./cards/commands";
import { PlayCard } from "./cards/play-card";
import { FighterModel } from "./models/fighter";

export const checks: Check[] = [
  {
    id: "d100Exchange",
    async run(stage: Stage): Promise<void> {
      const hero = await stage.create("Actor", {
        type: "fighter",
        system: { training: { unarmed: 80 }, characteristics: { str: 15 } },
      });
      const { actor: foe } = await stage.token(await stage.create("Actor", { type: "fighter" }));
      const damage = (): number =>
        sum(requireModel(foe.uuid, FighterModel).locations.map((place) => place.damage));
      // No skill is safe from a 96: a miss is played again.
      for (let tries = 0; tries < 9; tries++) {
        const card = await stage.card(
          act({
            action: "attack",
            actor: hero.uuid,
            target: foe.uuid,
            ref: "unarmed",
            visibility: "self",
          }),
        );
        for (const need of ["defence", "pick attacker 0", "pick defender 0"]) {
          const play = requireModel(card, PlayCard);
          if (!play.report && play.replay().need?.id === need)
            await press("d100.answer", { card, need, value: "none" });
        }
        const play = requireModel(card, PlayCard);
        const expected = play.report ? 0 : play.replay().wounds[0]?.damage;
        if (!expected) continue;
        await press("d100.apply", { card });
        expectSame("damage after Apply", damage(), expected);
        await press("undo", { card });
        return expectSame("damage after Undo", damage(), 0);
      }
      throw new Error("No attack landed.");
    },
  },
];
