/* Starting and stopping a bearer's powers, and counting their uses. */
import type { CommandDraft } from "../../../platform/engine/commands/command-draft";
import type { MetalActor } from "../../actors/metal-actor";
import type { Bond } from "../../rules/rolling/bond";
import type { TestData } from "../../rules/rolling/exchange";
import type { Activation } from "../../rules/rolling/power-effects";
import { activationsOf } from "../../rules/rolling/refs";
import { isFleeting, staysActive } from "../../rules/rolling/roller";
import type { BornePower } from "../borne-weapon";
import { spentPowers } from "../model";
import type { UsePeriod } from "./model";

function editBond(draft: CommandDraft, bearer: MetalActor, power: BornePower): Bond | undefined {
  return draft.edit(bearer).bonds.find(({ id }) => id === power.weapon.bond.id);
}

/** Stops powers for good: no card's correction starts them again. */
export function endPowers(
  draft: CommandDraft,
  bearer: MetalActor,
  powers: readonly BornePower[],
): void {
  for (const power of powers) {
    const bond = editBond(draft, bearer, power);
    if (bond)
      bond.activations = bond.activations.filter((each) => each.power !== power.item.parent.id);
  }
}

/** Counts a use of a power, and gives it a new activation, which is off. */
export function beginActivation(
  draft: CommandDraft,
  bearer: MetalActor,
  power: BornePower,
  id: string,
): void {
  // Undoing the weapon's change of hands must take this along.
  draft.dependOn(power.weapon.parent.uuid);
  if (power.uses > 0) draft.edit(power.item).spent += 1;
  if (!staysActive(power) && !power.rolled) return;
  endPowers(draft, bearer, [power]);
  const activation = {
    id,
    power: power.item.parent.id ?? "",
    on: false,
    bought: [],
    closed: false,
  };
  editBond(draft, bearer, power)?.activations.push(activation);
}

/** The bearer's activations that have these ids, open for editing, each with its power. */
export function editActivations(
  draft: CommandDraft,
  bearer: MetalActor,
  ids: readonly string[],
): { activation: Activation; power: BornePower }[] {
  if (ids.length === 0) return [];
  return bearer.powers.flatMap((power) => {
    const activation = editBond(draft, bearer, power)?.activations.find(
      (each) => each.power === power.item.parent.id && ids.includes(each.id),
    );
    return activation ? [{ activation, power }] : [];
  });
}

/** Switches on or off the activations that have these ids. A power that does not stay active is left off. */
export function setPowersActive(
  draft: CommandDraft,
  bearer: MetalActor,
  ids: readonly string[],
  active: boolean,
): void {
  for (const { activation, power } of editActivations(draft, bearer, ids))
    activation.on = active && staysActive(power);
}

/** Whether a power's latest trigger has neither ended nor outlasted its scene. */
const isTriggerOpen = ({ weapon, activation }: BornePower): boolean =>
  weapon.bond.activations.some(({ id, closed }) => id === activation && !closed);

/** Whether a test triggered a power that has since ended, been triggered again or outlasted its scene. */
export function isTriggerOver(bearer: MetalActor, test: TestData): boolean {
  if (test.purpose !== "power") return false;
  return !bearer.powers.some(
    (power) => activationsOf(test).includes(power.activation) && isTriggerOpen(power),
  );
}

/** Whether the card of a power's latest trigger may still sell augmentations. */
export function isOpenToAugment(power: BornePower): boolean {
  if (!isTriggerOpen(power) || power.item.augmentations.length === 0) return false;
  // A Remous switches a maintained power off, and leaves its activation.
  return power.active || power.kind !== "maintained";
}

/** Stops all of a bearer's active powers, or all but the maintained ones, whose cards close. Returns the names of those stopped. */
export function stopPowers(
  draft: CommandDraft,
  bearer: MetalActor,
  which: "all" | "fleeting",
): string[] {
  // An activation that is off ends too, so that no card corrects it or sells its augmentations.
  const ended = bearer.powers.filter(
    ({ activation, active, kind }) =>
      activation && (which === "all" || kind !== "maintained" || !active),
  );
  endPowers(draft, bearer, ended);
  const outlasting = bearer.powers.filter(
    (power) => !ended.includes(power) && power.rolled && isTriggerOpen(power),
  );
  for (const { activation } of editActivations(
    draft,
    bearer,
    outlasting.map((power) => power.activation),
  ))
    activation.closed = true;
  return ended.filter(({ active }) => active).map(({ name }) => name);
}

/** Stops the powers that change a number only until the end of the passe. */
export function endFleetingEffects(draft: CommandDraft, bearer: MetalActor): void {
  endPowers(draft, bearer, bearer.powers.filter(isFleeting));
}

/** Gives powers their uses back, and returns how many powers did. A new day is also a new scene. */
export function restorePowerUses(draft: CommandDraft, period: UsePeriod): number {
  const powers = spentPowers(period);
  for (const power of powers) draft.edit(power).spent = 0;
  return powers.length;
}
