/*
 * What a new scene, a night and days do to one actor. Each function returns its changes in words, and no words means no
 * change: such an actor stays out of the draft.
 */
import { phrase, type Phrase } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { CharacterModel } from "../actors/character";
import { FigurantModel } from "../actors/figurant";
import type { MetalActor } from "../actors/metal-actor";
import { stopPowers } from "../god-weapons/powers/activations";
import type { PowerModel, UsePeriod } from "../god-weapons/powers/model";
import { COUNTERS, startingEffort } from "../rules/counters";
import { afterConflict } from "../rules/overrun";
import { boxesAfterRest, hasHealed, type RecoveryRates } from "../rules/recovery";
import { withoutPowers } from "../rules/rolling/bond";
import { isSequelDue, WORST_SEQUEL } from "../rules/wounds";

export interface Rest {
  nights: number;
  /** The world time at which it ends. */
  until: number;
  /** In seconds. */
  dayLength: number;
  rates: RecoveryRates;
}

type CharacterData = CharacterModel["_source"];
type FigurantData = FigurantModel["_source"];

function shift(label: Phrase, from: number, to: number): Phrase[] {
  return from === to ? [] : [phrase("BM.Time.shift", { label, from, to })];
}

function restCharacter(data: CharacterData, { nights, until, dayLength, rates }: Rest): Phrase[] {
  const changes: Phrase[] = [];
  for (const counter of COUNTERS) {
    const boxes = boxesAfterRest(data.counters[counter], rates[counter], nights);
    changes.push(...shift(phrase(`BM.Counter.${counter}`), data.counters[counter], boxes));
    data.counters[counter] = boxes;
  }
  const open = data.wounds.filter((wound) => !hasHealed(wound, until, rates, dayLength));
  changes.push(...shift(phrase("BM.Tab.wounds"), data.wounds.length, open.length));
  data.wounds = open;
  return changes;
}

function restFigurant(data: FigurantData, { nights, rates }: Rest): Phrase[] {
  const before = data.ticked;
  data.ticked = boxesAfterRest(before, rates.ticked, nights);
  return shift(phrase("BM.Counter.ticked"), before, data.ticked);
}

function wake(data: MetalActor["_source"], { rates }: Rest): Phrase[] {
  if (!rates.wakes || data.state !== "unconscious") return [];
  data.state = "standing";
  // A macro may have felled it without stopping its powers.
  data.bonds = withoutPowers(data.bonds);
  return [phrase("BM.Time.woken")];
}

function renewEffort(data: CharacterData): Phrase[] {
  const before = data.effort;
  data.effort = startingEffort(data.counters.fatigue);
  return shift(phrase("BM.Counter.effort"), before, data.effort);
}

/** Takes away what lasts only for a scene. */
function endScene(data: MetalActor["_source"]): Phrase[] {
  const changes: Phrase[] = [];
  if (data.preparation) changes.push(phrase("BM.Time.preparationLost"));
  if (afterConflict(data.state) !== data.state) changes.push(phrase("BM.Time.back"));
  data.preparation = null;
  data.state = afterConflict(data.state);
  return changes;
}

function refreshCharacter(data: CharacterData, rest: Rest | null): Phrase[] {
  if (data.state === "dying") return endScene(data);
  const recovered = rest ? [...restCharacter(data, rest), ...wake(data, rest)] : [];
  return [...recovered, ...renewEffort(data), ...endScene(data)];
}

function refreshFigurant(figurant: FigurantModel, data: FigurantData, rest: Rest | null): Phrase[] {
  const recovered = rest && data.state !== "dying" ? restFigurant(data, rest) : [];
  // A full counter keeps a figurant down.
  const woken = rest && data.ticked < figurant.size ? wake(data, rest) : [];
  const wasDefeated = data.state === "defeated";
  const ended = endScene(data);
  // Losing an argument fills a figurant's counter, but leaves no wound.
  if (wasDefeated) figurant.getUp(data);
  return [...recovered, ...woken, ...ended];
}

/** Tries `change` on a clone first: editing an actor would make the card rest on it, even with nothing changed. */
function editIfChanged<Model extends MetalActor>(
  draft: CommandDraft,
  model: Model,
  change: (data: Model["_source"]) => Phrase[],
): Phrase[] {
  return change(model.previewData()).length > 0 ? change(draft.edit<Model["_source"]>(model)) : [];
}

/** Starts a new scene for an actor, after its `rest` if it gets one. The dying recover nothing, not even Effort. */
export function refresh(draft: CommandDraft, model: MetalActor, rest: Rest | null): Phrase[] {
  if (model instanceof CharacterModel)
    return editIfChanged(draft, model, (data) => refreshCharacter(data, rest));
  if (model instanceof FigurantModel)
    return editIfChanged(draft, model, (data) => refreshFigurant(model, data, rest));
  return [];
}

/**
 * Stops a bearer's powers, and gives their uses back to those among `spent`. A maintained power outlasts a scene, but not a
 * day.
 */
export function resetPowers(
  draft: CommandDraft,
  bearer: MetalActor,
  period: UsePeriod,
  spent: readonly PowerModel[],
): Phrase[] {
  const stopped = stopPowers(draft, bearer, period === "day" ? "all" : "fleeting");
  const restored = bearer.godWeapons
    .flatMap(({ powers }) => powers)
    .filter(({ item }) => spent.includes(item));
  for (const { item } of restored) draft.edit(item).spent = 0;
  return [
    ...stopped.map((power) => phrase("BM.Time.powerStopped", { power })),
    ...restored.map(({ name }) => phrase("BM.Time.usesRestored", { power: name })),
  ];
}

/** The sequels that set in for want of treatment by `until`, in words. */
export const sequelsDue = (character: CharacterModel, until: number): Phrase[] =>
  character.wounds
    .filter((wound) => isSequelDue(wound, until))
    .map(() => phrase("BM.Wound.sequelScore", { score: WORST_SEQUEL }));
