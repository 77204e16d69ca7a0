import * as v from "valibot";
import { parseJson, phraseSchema } from "../../platform/core/json";
import { nameIn, type ActorName, type NamedRow } from "../../platform/core/names";
import { plural, say, t } from "../../platform/foundry/i18n";
import { viewedScene } from "../../platform/foundry/scenes";
import {
  boolean,
  group,
  list,
  number,
  text,
  whole,
  withFields,
} from "../../platform/models/fields";
import { findModel } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { sayMoment } from "../../platform/time/calendar";
import { MetalActor } from "../actors/metal-actor";
import { sceneNamed } from "../exal/model";
import { shownTo } from "../rolls/exchange-card";
import { CareCard } from "../wounds/care-card";

/** What time has done to one actor. */
export interface Recovery extends NamedRow {
  /** Whether players could not see the actor. */
  secret: boolean;
  /** A list of phrases, as JSON. */
  changes: string;
}

export interface ExalFading {
  scene: string;
  from: number;
  to: number;
}

export interface TimeReport {
  /** 0 for a night. */
  days: number;
  /** The world time at which it ends. */
  until: number;
  recoveries: Recovery[];
  /** How many more actors have changed, and are not named. */
  others: number;
  exals: ExalFading[];
}

export interface TimeReportView {
  title: string;
  subtitle: string;
  recoveries: { actor: string; name: string; secret: boolean; changes: string[] }[];
  /** For the GM alone. */
  others: string | null;
  exals: string[];
}

/** The line that tells how an exal has faded. Players get none for a scene that is not active. */
export function exalLines({ scene: uuid, from, to }: ExalFading): string[] {
  const scene = sceneNamed(uuid);
  if (!scene || scene.active) return [t("BM.Fluid.exal", { from, to })];
  return game.user.isGM ? [t("BM.Time.exalOn", { scene: scene.name, from, to })] : [];
}

/** Tokens of two scenes may share a name: the GM is told where those out of view stand. */
export function nameAndPlace(name: ActorName): string {
  const scene = findModel(name.actor, MetalActor)?.parent.token?.parent;
  if (!game.user.isGM || !scene || scene.uuid === viewedScene()) return say(name);
  return `${say(name)} (${scene.name})`;
}

function timeReportView({ days, until, recoveries, others, exals }: TimeReport): TimeReportView {
  const known = shownTo(game.user, recoveries).filter((row) => knowledgeOf(nameIn(row)).numbers);
  return {
    title: days > 0 ? plural("BM.Time.daysPass", days) : t("BM.Time.nightPasses"),
    subtitle: sayMoment(until),
    recoveries: known.map((row) => ({
      actor: row.actor,
      name: nameAndPlace(nameIn(row)),
      secret: row.secret,
      changes: (parseJson(v.array(phraseSchema), row.changes) ?? []).map((change) => say(change)),
    })),
    others: others > 0 && game.user.isGM ? t("BM.Time.others", { count: others }) : null,
    exals: exals.flatMap(exalLines),
  };
}

/** A night, or some days. As a care card, it asks the GM about the dying whose hold has run out. */
export class TimeCard extends withFields(CareCard, {
  days: whole(),
  until: number(),
  recoveries: list(
    group<Recovery>({ actor: text(), name: text(), secret: boolean(), changes: text("[]") }),
  ),
  others: whole(),
  exals: list(group<ExalFading>({ scene: text(), from: whole(), to: whole() })),
}) {
  override get template(): string {
    return "metal/time/card";
  }

  override view(): ReturnType<CareCard["view"]> & TimeReportView {
    return { ...super.view(), ...timeReportView(this) };
  }
}
