import { nameIn } from "../../platform/core/names";
import { CommandDraft } from "../../platform/engine/commands/command-draft";
import { say, t } from "../../platform/foundry/i18n";
import { viewedScene } from "../../platform/foundry/scenes";
import { findModel } from "../../platform/models/lookup";
import { dayShape, sayMoment } from "../../platform/time/calendar";
import { party } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { NO_RECOVERY, type RecoveryRates } from "../rules/recovery";
import { recoveryRates } from "../settings";
import { isUntended } from "../wounds/care-card";
import { exalLines, nameAndPlace } from "./card";
import { draftPassingTime, type TimeInput } from "./commands";

export interface TimePreview {
  until: string;
  rows: { actor: string; name: string; rests: boolean; changes: string[] }[];
  /** What else the time does, and what the GM should know first. */
  notes: string[];
}

/** The rates of the last night that the GM let pass. */
export function usualRates(): RecoveryRates {
  const rates = { ...NO_RECOVERY, ...recoveryRates.get() };
  // The calendar may have changed since the rates were remembered.
  const morning = Math.min(rates.morning, dayShape().hoursPerDay - 1);
  return { ...rates, morning };
}

/** Runs the command's own code on a draft that is never written. */
export function previewOf(input: TimeInput): TimePreview {
  const draft = new CommandDraft({ id: "preview", scene: viewedScene() }, game.user);
  const { until, actors, patients, exals } = draftPassingTime(draft, input);
  const members = new Set<MetalActor>(party());
  const rests = ({ uuid }: MetalActor): boolean => !input.sleepless.includes(uuid);
  const rows = actors
    .filter(({ model, changes }) => members.has(model) || changes.length > 0 || !rests(model))
    .sort((a, b) => Number(members.has(b.model)) - Number(members.has(a.model)));
  const dying = actors
    .filter(({ model }) => model.state === "dying")
    .map(({ model }) => t("BM.Time.dying", { name: model.name }));
  const lapses = patients.map((row) => {
    const key = isUntended(findModel(row.actor, MetalActor)) ? "BM.Time.untended" : "BM.Time.lapse";
    return t(key, { name: nameIn(row) });
  });
  const fighting = game.combats.some(({ started }) => started) ? [t("BM.Time.fighting")] : [];
  return {
    until: sayMoment(until),
    rows: rows.map(({ model, changes }) => ({
      actor: model.uuid,
      name: nameAndPlace(model.name),
      rests: rests(model),
      changes: changes.map(say),
    })),
    notes: [...dying, ...lapses, ...fighting, ...exals.flatMap(exalLines)],
  };
}
