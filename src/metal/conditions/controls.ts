/* « + État », wherever it is pressed. */
import * as v from "valibot";
import { bandName } from "../../platform/combat/rules/bands";
import { CombatantModel } from "../../platform/combat/models";
import { refuse } from "../../platform/core/refusal";
import { textInput } from "../../platform/engine/commands/inputs";
import { say, t } from "../../platform/foundry/i18n";
import { modelsIn, requireModel } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { MetalActor } from "../actors/metal-actor";
import { ExchangeCard } from "../rolls/exchange-card";
import { addCondition, requireInflicter, setInflicted } from "./commands";
import { pickCondition } from "./picker";

function pickFor(models: MetalActor[]): Promise<void> {
  const name = bandName(models.map((model) => say(model.name)));
  const targets = models.map(({ uuid }) => uuid);
  return pickCondition(t("BM.Condition.title", { name }), (condition) =>
    addCondition({ targets, condition }),
  );
}

/** The members of a combatant's band who still fight, or all of them if none does. */
function bandOf(combatant: string): MetalActor[] {
  const members = requireModel(combatant, CombatantModel).bandMembers;
  const standing = members.filter(({ isOut }) => !isOut);
  const actors = (standing.length > 0 ? standing : members).map(({ actor }) => actor);
  return modelsIn(actors, MetalActor);
}

/** The UUID of the actor of a card's hit or ask, or with no `ref` that of the card's own. */
function actorOnCard(uuid: string, ref: string): string {
  const { hits, asks, actor } = requireModel(uuid, ExchangeCard);
  if (!ref) return actor;
  return [...hits, ...asks].find(({ id }) => id === ref)?.actor ?? refuse("cardMovedOn");
}

/** `on` says which of the other inputs names whom it is for. */
export const chooseCondition = defineControl(
  "metal.chooseCondition",
  {
    on: v.picklist(["actor", "band", "card"]),
    actor: textInput,
    combatant: textInput,
    card: textInput,
    ref: textInput,
  },
  ({ on, actor, combatant, card, ref }) => {
    if (on === "band") return pickFor(bandOf(combatant));
    return pickFor([requireModel(on === "card" ? actorOnCard(card, ref) : actor, MetalActor)]);
  },
);

export const chooseInflicted = defineControl(
  "metal.chooseInflicted",
  { uuid: v.string() },
  ({ uuid }) => {
    const { parent, inflicts } = requireInflicter(uuid);
    return pickCondition(
      t("BM.Condition.inflictedBy", { name: parent.name }),
      (condition) => setInflicted({ uuid, condition }),
      inflicts ?? undefined,
    );
  },
);
