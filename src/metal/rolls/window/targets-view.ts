/* An attack's targets, which can be changed in its roll dialog. */
import { candidatesView, type CandidatesView } from "../../../platform/targeting/candidates";
import type { Order } from "../../rules/rolling/order";

export interface DialogTargetsView extends CandidatesView {
  names: string;
}

/** For the `targets` partial. */
export function dialogTargetsView({ kind, actor, targets }: Order): DialogTargetsView | null {
  if (kind !== "attack") return null;
  const view = candidatesView({ around: actor }, targets);
  const picked = [...view.near, ...view.far].filter((candidate) => candidate.picked);
  return { ...view, names: picked.map(({ name }) => name).join(", ") };
}
