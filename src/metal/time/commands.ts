/* What a new scene, a night and days do to everyone in play. */
import * as v from "valibot";
import { actorsInPlay } from "../../platform/actors/in-play";
import { namedRow } from "../../platform/core/names";
import { phrase, type Phrase } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { booleanInput, wholeInput } from "../../platform/engine/commands/inputs";
import { NO_SCENE } from "../../platform/foundry/scenes";
import { modelsIn, requireModel } from "../../platform/models/lookup";
import { DAY, secondsUntil } from "../../platform/time/rules/hours";
import { letTimePass } from "../../platform/time/world-clock";
import { CharacterModel } from "../actors/character";
import { FigurantModel } from "../actors/figurant";
import { MetalActor } from "../actors/metal-actor";
import { editExal } from "../exal/edits";
import { readExal } from "../exal/model";
import { spentPowers } from "../god-weapons/model";
import { endPowers, restorePowerUses, stopPowers } from "../god-weapons/powers/activations";
import type { UsePeriod } from "../god-weapons/powers/model";
import { COUNTERS, startingEffort } from "../rules/counters";
import { exalAfterDays } from "../rules/exal";
import { afterConflict } from "../rules/overrun";
import { boxesAfterRest, hasHealed, type RecoveryRates } from "../rules/recovery";
import { awaitsSequel } from "../rules/wounds";
import { playWoundsUntil } from "../wounds/commands";
import type { ExalFading, TimeCard, TimeReport } from "./card";

interface Rest {
  nights: number;
  /** The world time at which it ends. */
  until: number;
  rates: RecoveryRates;
}

/** Whether an actor is a token on a scene where nobody is playing, of which players must learn nothing. */
function isElsewhere(draft: CommandDraft, { parent, combatant }: MetalActor): boolean {
  const scene = parent.token?.parent;
  return Boolean(scene && !scene.active && scene.uuid !== draft.scene && !combatant);
}

/** The living actors for whom time passes, on every scene. The players' own come first. */
export function livingActors(draft: CommandDraft): MetalActor[] {
  const models = modelsIn(actorsInPlay({ everyScene: { viewed: draft.scene } }), MetalActor);
  const isPlayed = ({ parent }: MetalActor): number => Number(parent.hasPlayerOwner);
  return models.filter(({ state }) => state !== "dead").sort((a, b) => isPlayed(b) - isPlayed(a));
}

function shift(label: Phrase, from: number, to: number): Phrase[] {
  return from === to ? [] : [phrase("BM.Time.shift", { label, from, to })];
}

/** Takes from an actor what lasts only for a scene. Returns the changes, in words. */
function endScene(draft: CommandDraft, model: MetalActor): Phrase[] {
  const changes: Phrase[] = [];
  if (model instanceof CharacterModel) {
    const character = draft.edit(model);
    const effort = startingEffort(character.counters.fatigue);
    changes.push(...shift(phrase("BM.Counter.effort"), character.effort, effort));
    character.effort = effort;
  }
  const data = draft.edit(model);
  if (data.preparation) changes.push(phrase("BM.Time.preparationLost"));
  if (afterConflict(data.state) !== data.state) changes.push(phrase("BM.Time.back"));
  data.preparation = null;
  // Losing an argument fills a figurant's counter, but leaves no wound.
  if (model instanceof FigurantModel && data.state === "defeated") model.getUp(draft.edit(model));
  data.state = afterConflict(data.state);
  return changes;
}

/** Stops a bearer's powers and gives their uses back. A maintained power outlasts a scene, but not a day. */
function resetPowers(draft: CommandDraft, bearer: MetalActor, period: UsePeriod): Phrase[] {
  const stopped = stopPowers(draft, bearer, period === "day" ? "all" : "fleeting");
  const spent = spentPowers(period);
  const restored = bearer.powers.filter(({ item }) => spent.includes(item));
  for (const { item } of restored) draft.edit(item).spent = 0;
  return [
    ...stopped.map((power) => phrase("BM.Time.powerStopped", { power })),
    ...restored.map(({ name }) => phrase("BM.Time.usesRestored", { power: name })),
  ];
}

function startScene(draft: CommandDraft, actor?: string): void {
  draft.notice(phrase("BM.Party.newScene"), { for: "everyone" });
  for (const model of actor ? [requireModel(actor, MetalActor)] : livingActors(draft)) {
    for (const change of [...endScene(draft, model), ...resetPowers(draft, model, "scene")]) {
      const line = phrase("BM.Time.change", { name: model.name, change });
      if (isElsewhere(draft, model)) draft.notice(line, { for: "gm" });
      else draft.notice(line, { about: [model.parent], tells: "numbers" });
    }
  }
  // God-weapons with no bearer in play, too.
  if (!actor) restorePowerUses(draft, "scene");
}

function newSequels(draft: CommandDraft, model: MetalActor): Phrase[] {
  if (!(model instanceof CharacterModel)) return [];
  const untreated = model.wounds.filter(awaitsSequel).map(({ id }) => id);
  return draft
    .edit(model)
    .wounds.flatMap(({ id, sequel }) =>
      sequel && untreated.includes(id) ? phrase("BM.Wound.sequelScore", { score: sequel }) : [],
    );
}

function restCharacter(draft: CommandDraft, character: CharacterModel, rest: Rest): Phrase[] {
  const { nights, until, rates } = rest;
  const data = draft.edit(character);
  const changes: Phrase[] = [];
  for (const counter of COUNTERS) {
    const boxes = boxesAfterRest(data.counters[counter], rates[counter], nights);
    changes.push(...shift(phrase(`BM.Counter.${counter}`), data.counters[counter], boxes));
    data.counters[counter] = boxes;
  }
  const open = data.wounds.filter((wound) => !hasHealed(wound, until, rates));
  changes.push(...shift(phrase("BM.Tab.wounds"), data.wounds.length, open.length));
  data.wounds = open;
  return changes;
}

function restFigurant(draft: CommandDraft, figurant: FigurantModel, rest: Rest): Phrase[] {
  const data = draft.edit(figurant);
  const before = data.ticked;
  data.ticked = boxesAfterRest(before, rest.rates.ticked, rest.nights);
  return shift(phrase("BM.Counter.ticked"), before, data.ticked);
}

/** Gives an actor their rest, and returns the changes in words. The dying recover nothing; a full counter keeps a figurant down. */
function recover(draft: CommandDraft, model: MetalActor, rest: Rest): Phrase[] {
  if (model.state === "dying") return [];
  const changes: Phrase[] = [];
  if (model instanceof CharacterModel) changes.push(...restCharacter(draft, model, rest));
  if (model instanceof FigurantModel) {
    changes.push(...restFigurant(draft, model, rest));
    if (draft.edit(model).ticked >= model.size) return changes;
  }
  if (rest.rates.wakes && model.state === "unconscious") {
    draft.edit(model).state = "standing";
    // A macro may have felled it without stopping its powers.
    endPowers(draft, model, model.powers);
    changes.push(phrase("BM.Time.woken"));
  }
  return changes;
}

function fadeExals(draft: CommandDraft, days: number): ExalFading[] {
  const scenes = [NO_SCENE, ...game.scenes.map(({ uuid }) => uuid)];
  return scenes
    .filter((scene) => readExal(scene).dice > 0)
    .map((scene) => {
      const exal = editExal(draft, scene);
      const from = exal.dice;
      Object.assign(exal, exalAfterDays(exal, days), { feeds: [] });
      return { scene, from, to: exal.dice };
    });
}

/**
 * Drafts a night, or some days, and returns the data of its card. Wounds are played up to the new time first, so that an
 * untreated one leaves its sequel before it closes. Then each living actor rests and loses what lasts only a scene or a
 * day, and every exal fades. The time window previews by calling this on a draft that it throws away.
 */
export function draftPassingTime(
  draft: CommandDraft,
  { days, rates, sleepless }: { days?: number; rates: RecoveryRates; sleepless: string[] },
): TimeReport & Pick<TimeCard, "heading" | "patients"> {
  const seconds = days ? days * DAY : secondsUntil(rates.morning, game.time.worldTime);
  const until = letTimePass(draft, seconds);
  const rest = { nights: days ?? 1, until, rates };
  // Before any wound closes, so that an untreated one leaves its sequel.
  const patients = playWoundsUntil(draft, until);
  const recoveries = livingActors(draft).flatMap((model) => {
    const changes = [
      ...newSequels(draft, model),
      ...(sleepless.includes(model.uuid) ? [] : recover(draft, model, rest)),
      ...endScene(draft, model),
      ...resetPowers(draft, model, "day"),
    ];
    if (changes.length === 0) return [];
    const secret = model.isUnseen || isElsewhere(draft, model);
    return { ...namedRow(model.name), secret, changes: JSON.stringify(changes) };
  });
  restorePowerUses(draft, "day");
  const exals = fadeExals(draft, rest.nights);
  const lapses = patients.filter(({ lapsed }) => lapsed);
  return { heading: "time", patients: lapses, days: days ?? 0, until, recoveries, exals };
}

export const timeEntries = {
  /** Absent for a night. */
  days: v.optional(wholeInput("BM.Time.days", 1, 999)),
  rates: v.object({
    fatigue: wholeInput("BM.Counter.fatigue"),
    weakness: wholeInput("BM.Counter.weakness"),
    tension: wholeInput("BM.Counter.tension"),
    ticked: wholeInput("BM.Time.figurants"),
    woundDays: wholeInput("BM.Time.woundDays"),
    longWoundDays: wholeInput("BM.Time.longWoundDays"),
    wakes: booleanInput,
    morning: wholeInput("BM.Time.morning", 0, 23),
  }),
  /** The UUIDs of those who get no rest. */
  sleepless: v.optional(v.array(v.string()), []),
};

export const passTime = defineCommand(
  "metal.passTime",
  { by: "gm", input: timeEntries },
  (draft, input) => {
    draft.post({ type: "time", system: draftPassingTime(draft, input) });
  },
);

/** With no `actor`, for all those in play. */
export const newScene = defineCommand(
  "metal.newScene",
  { by: "gm", input: { actor: v.optional(v.string()) } },
  (draft, { actor }) => startScene(draft, actor),
);
