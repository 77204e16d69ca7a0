/* Conditions on rows and sheets, for `game.user`. */
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import type { MetalActor } from "../actors/metal-actor";
import { followsPasses, type Condition } from "../rules/conditions";
import { conditionView, remainderOf, type ConditionView } from "./labels";

/** For the `conditions` partial. */
export interface HeldView extends ConditionView {
  id: string;
  /** How many members of a band hold it; null for a lone actor. */
  times: number | null;
  /** The UUIDs of its holders, joined by commas, if the user may end it. */
  holders: string | null;
}

/** The conditions of one actor, or of a band's members. Whoever sees them knows the names; the figures are traits. */
export function heldViews(models: readonly MetalActor[]): HeldView[] {
  const entries = models.flatMap((model) => model.conditions.map((held) => ({ model, held })));
  const firsts = entries.filter(
    (entry) => entries.find(({ held }) => held.id === entry.held.id) === entry,
  );
  return firsts.map(({ model, held }) => {
    const holders = entries.filter((each) => each.held.id === held.id).map((each) => each.model);
    const mayEnd = holders.every(({ parent }) => parent.isOwner);
    return {
      ...conditionView(remainderOf(held), knowledgeOf(model.parent).traits),
      id: held.id,
      times: models.length > 1 ? holders.length : null,
      holders: mayEnd ? holders.map(({ uuid }) => uuid).join() : null,
    };
  });
}

/** Outside a conflict no passe ends by itself, so the GM's sheet offers to play one. */
export const offersPasse = (model: MetalActor): boolean =>
  game.user.isGM && model.conditions.some(followsPasses) && !model.combatant;

/** For the `inflicts` partial, on the sheet of a weapon or a power. */
export interface InflictsView {
  uuid: string;
  condition: ConditionView | null;
  /** Commands do not reach a pack. */
  canEdit: boolean;
}

export const inflictsView = ({
  parent,
  inflicts,
}: {
  parent: Item | Actor;
  inflicts: Condition | null;
}): InflictsView => ({
  uuid: parent.uuid,
  condition: inflicts && conditionView(inflicts),
  canEdit: parent.isOwner && !parent.pack,
});
