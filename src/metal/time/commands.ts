/* The commands that let a scene, a night or days pass for everyone in play. */
import * as v from "valibot";
import { actorsInPlay } from "../../platform/actors/in-play";
import { namedRow } from "../../platform/core/names";
import { phrase, type Phrase } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { booleanInput, wholeInput, type Output } from "../../platform/engine/commands/inputs";
import { NO_SCENE } from "../../platform/foundry/scenes";
import { modelsIn, requireModel } from "../../platform/models/lookup";
import { dayLength, dayShape, timeOfDay } from "../../platform/time/calendar";
import { nightLength } from "../../platform/time/rules/hours";
import { letTimePass, requireClockAsSeen, seenClockInput } from "../../platform/time/world-clock";
import { CharacterModel, party } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { endSceneConditions } from "../conditions/expiry";
import { editExal } from "../exal/edits";
import { readExal } from "../exal/model";
import { spentPowers } from "../god-weapons/model";
import { restorePowerUses } from "../god-weapons/powers/activations";
import { exalAfterDays } from "../rules/exal";
import type { RecoveryRates } from "../rules/recovery";
import { playWoundsUntil, type PatientRow } from "../wounds/commands";
import type { ExalFading, Recovery } from "./card";
import { refresh, resetPowers, sequelsDue } from "./recovery";

/** How many actors outside the party a card names. When more have changed, it only counts them. */
const MOST_OTHERS_NAMED = 8;

/** What time does to an actor, in words. */
interface Effects {
  model: MetalActor;
  changes: Phrase[];
}

interface PassedTime {
  /** The world time at which it ends. */
  until: number;
  /** All the living, changed or not. */
  actors: Effects[];
  /** Those whose hold runs out. */
  patients: PatientRow[];
  exals: ExalFading[];
}

/** Whether an actor is a token on a scene where nobody is playing, of which players must learn nothing. */
function isElsewhere(draft: CommandDraft, model: MetalActor): boolean {
  const scene = model.parent.token?.parent;
  return Boolean(scene && !scene.active && scene.uuid !== draft.scene && !model.combatant);
}

/** The living actors for whom time passes, on every scene. */
function livingActors(draft: CommandDraft): MetalActor[] {
  const models = modelsIn(actorsInPlay({ everyScene: { viewed: draft.scene } }), MetalActor);
  return models.filter(({ state }) => state !== "dead");
}

/** The changed actors that a card names, the party first, and the number of those that it only counts. */
function summarise(actors: Effects[]): { named: Effects[]; others: number } {
  const members = new Set<MetalActor>(party());
  const isInParty = ({ model }: Effects): boolean =>
    members.has(model) || model.parent.hasPlayerOwner;
  const changed = actors.filter(({ changes }) => changes.length > 0);
  const named = changed.filter(isInParty);
  const others = changed.filter((effects) => !isInParty(effects));
  return others.length > MOST_OTHERS_NAMED
    ? { named, others: others.length }
    : { named: [...named, ...others], others: 0 };
}

function startScene(draft: CommandDraft, actor?: string): void {
  const spent = spentPowers("scene");
  const models = actor ? [requireModel(actor, MetalActor)] : livingActors(draft);
  const { named, others } = summarise(
    models.map((model) => ({
      model,
      changes: [
        ...refresh(draft, model, null),
        ...resetPowers(draft, model, "scene", spent),
        ...endSceneConditions(draft, model, game.time.worldTime),
      ],
    })),
  );
  // God-weapons with no bearer in play, too.
  if (!actor) restorePowerUses(draft, "scene");

  draft.notice(phrase("BM.Party.newScene"), { for: "everyone" });
  for (const { model, changes } of named) {
    for (const change of changes) {
      const line = phrase("BM.Time.change", { name: model.name, change });
      if (isElsewhere(draft, model)) draft.notice(line, { for: "gm" });
      else draft.notice(line, { about: [model.parent], tells: "numbers" });
    }
  }
  if (others > 0) draft.notice(phrase("BM.Time.others", { count: others }), { for: "gm" });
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
 * Drafts a night, or some days. Wounds are played up to the new time first, so that an untreated one leaves its sequel
 * before it closes. Then each living actor rests and loses what lasts only a scene or a day, and every exal fades. The time
 * window previews by calling this on a draft that it throws away.
 */
export function draftPassingTime(
  draft: CommandDraft,
  { days, rates, sleepless }: { days?: number; rates: RecoveryRates; sleepless: string[] },
): PassedTime {
  const bedtime = timeOfDay(game.time.worldTime);
  const seconds = days ? days * dayLength() : nightLength(bedtime, rates.morning, dayShape());
  const until = letTimePass(draft, seconds);
  const rest = { nights: days ?? 1, until, dayLength: dayLength(), rates };
  const living = livingActors(draft);

  const patients = living.flatMap((model) => {
    const row = model instanceof CharacterModel ? playWoundsUntil(draft, model, until) : null;
    return row?.lapsed ? { ...row, secret: row.secret || isElsewhere(draft, model) } : [];
  });
  const spent = spentPowers("day");
  const actors = living.map((model) => ({
    model,
    changes: [
      ...(model instanceof CharacterModel ? sequelsDue(model, until) : []),
      ...refresh(draft, model, sleepless.includes(model.uuid) ? null : rest),
      ...resetPowers(draft, model, "day", spent),
      ...endSceneConditions(draft, model, until),
    ],
  }));
  restorePowerUses(draft, "day");
  return { until, actors, patients, exals: fadeExals(draft, rest.nights) };
}

const recoveryOf = (draft: CommandDraft, { model, changes }: Effects): Recovery => ({
  ...namedRow(model.name),
  secret: model.isUnseen || isElsewhere(draft, model),
  changes: JSON.stringify(changes),
});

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
    morning: v.lazy(() => wholeInput("BM.Time.morning", 0, dayShape().hoursPerDay - 1)),
  }),
  /** The UUIDs of those who get no rest. */
  sleepless: v.optional(v.array(v.string()), []),
};

export type TimeInput = Output<typeof timeEntries>;

export function postPassingTime(draft: CommandDraft, input: TimeInput): void {
  const { actors, ...passed } = draftPassingTime(draft, input);
  const { named, others } = summarise(actors);
  const recoveries = named.map((effects) => recoveryOf(draft, effects));
  const system = { ...passed, heading: "time", days: input.days ?? 0, recoveries, others };
  const summary = input.days
    ? phrase("BM.Summary.days", { days: input.days })
    : phrase("BM.Time.nightPasses");
  draft.post({ type: "time", system, summary });
}

export const passTime = defineCommand(
  "metal.passTime",
  { by: "gm", input: { ...timeEntries, seen: seenClockInput } },
  (draft, input) => {
    requireClockAsSeen(input.seen);
    postPassingTime(draft, input);
  },
);

/** Starts a scene for `actor`, or else for all those in play. `everyone` overrides the `actor` that a sheet gives to all its controls. */
export const newScene = defineCommand(
  "metal.newScene",
  { by: "gm", input: { actor: v.optional(v.string()), everyone: booleanInput } },
  (draft, { actor, everyone }) => startScene(draft, everyone ? undefined : actor),
);
