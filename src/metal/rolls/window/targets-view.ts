/* The targets of an attack or a stunt, which can be changed in its roll window. */
import { candidatesView, type CandidatesView } from "../../../platform/targeting/candidates";
import type { Order } from "../../rules/rolling/order";

export interface TargetsView extends CandidatesView {
  names: string;
}

/** For the `targets` partial. */
export function targetsView({ kind, actor, targets }: Order): TargetsView | null {
  if (kind !== "attack" && kind !== "stunt") return null;
  const view = candidatesView({ around: actor }, targets);
  const picked = [...view.near, ...view.far].filter((candidate) => candidate.picked);
  return { ...view, names: picked.map(({ name }) => name).join(", ") };
}
