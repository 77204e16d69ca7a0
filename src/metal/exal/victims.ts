import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { modelsIn } from "../../platform/models/lookup";
import { tokenDistance } from "../../platform/targeting/distance";
import { metresPerUnit } from "../../platform/targeting/rules/units";
import { MetalActor } from "../actors/metal-actor";
import { isStruck, type Harm } from "../rules/fluid";
import { newHit, type Hit } from "../rules/rolling/exchange";
import { harmFields } from "../rules/rolling/hits";
import { actorsIn, sceneNamed } from "./model";

export interface Victims {
  hits: Hit[];
  centre: string;
  assumed: string;
  units: string;
}

/** Sorts a victim at no known distance after the others. */
const UNMEASURED = Number.MAX_SAFE_INTEGER;

function unitsAssumption(metres: number | null): string {
  if (metres === null) return "unknownUnits";
  return metres === 1 ? "" : "converted";
}

/**
 * Lists everyone whom a fluid effect could reach, as hits for the GM to correct: the living actors in the zone, and the
 * players' characters who are elsewhere. Distances run from `centre`'s token to each actor's nearest one. Whoever is
 * elsewhere, absent or out of reach is marked as spared. `assumed` says what was missing: tokens, a centre, its token, or a known unit.
 */
export function findVictims(
  draft: CommandDraft,
  sceneUuid: string,
  harm: Harm,
  centre: string,
): Victims {
  const scene = sceneNamed(sceneUuid);
  const tokens = scene?.tokens.contents ?? [];
  const origin = tokens.find(({ actor }) => actor?.uuid === centre);
  const units = scene?.grid.units ?? "";
  const scale = metresPerUnit(units);
  const inZone = actorsIn(sceneUuid);
  const present = inZone.filter(({ absent }) => !absent);
  // With tokens, only the players' characters that have none here are offered besides.
  const elsewhere = game.actors.filter((actor) => tokens.length === 0 || actor.hasPlayerOwner);
  const candidates = [...new Set([...inZone, ...modelsIn(elsewhere, MetalActor)])];

  const hits = candidates.flatMap((model) => {
    if (draft.peek(model).state === "dead") return [];
    const own = tokens.filter(({ actor }) => actor === model.parent);
    const distances =
      scene && origin && harm.radius
        ? own.map((token) => tokenDistance(scene, origin, token) * (scale ?? 1))
        : [];
    // The centre needs no token to be in reach.
    const isCentre = Boolean(harm.radius) && model.uuid === centre;
    if (isCentre) distances.push(0);
    const distance = distances.length ? Math.min(...distances) : null;
    const bearer = model.isBearer;
    const spared = !(isCentre || present.includes(model)) || !isStruck(harm, bearer, distance);

    return [
      newHit(draft.newId(), model, {
        ...harmFields(harm, bearer),
        bearer,
        distance,
        spared,
      }),
    ];
  });

  const hasCentre = origin !== undefined || hits.some(({ actor }) => actor === centre);
  let assumed = "";
  if (!tokens.length) assumed = "noTokens";
  else if (harm.radius && origin) assumed = unitsAssumption(scale);
  else if (harm.radius) assumed = hasCentre ? "centreOffMap" : "noCentre";
  return {
    hits: hits.sort((a, b) => (a.distance ?? UNMEASURED) - (b.distance ?? UNMEASURED)),
    centre: hasCentre ? centre : "",
    assumed,
    units,
  };
}
