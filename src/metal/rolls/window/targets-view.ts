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
  return {
    ...view,
    ticksAll: view.ticksAll && kind === "attack",
    names: picked.map(({ name }) => name).join(", "),
  };
}

/** An order's targets, once these boxes are ticked. A stunt has one target, so a new one takes its place. */
export function targetsAfter({ kind, targets }: Order, picked: string[]): string[] {
  if (kind !== "stunt" || picked.length < 2) return picked;
  return picked.filter((uuid) => !targets.includes(uuid)).slice(-1);
}
