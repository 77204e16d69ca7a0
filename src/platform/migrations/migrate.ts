/* Bringing stored data to the current format. Pure: each function returns a copy. */
import { isData, type Data } from "../core/data";
import { range } from "../core/numbers";
import { FORMAT_VERSION } from "../core/system";
import { documentNameOf } from "../core/uuid";
import { parseChanges, parsePlan, type Change } from "../engine/transactions/plan";
import type { DocumentContext, MigrationStep } from "./step";

const EMBEDDED: Record<string, { field: string; documentName: string }> = {
  Actor: { field: "items", documentName: "Item" },
  Combat: { field: "combatants", documentName: "Combatant" },
};

/** The format stamped in a document's `system`. Null for a partial update, which has no stamp. */
export function formatOf(system: unknown): number | null {
  return isData(system) && typeof system.version === "number" ? system.version : null;
}

/** The way to one format from the one before. It has no step if that format only adds fields. */
interface Stage {
  to: number;
  steps: MigrationStep[];
}

function stagesAfter(steps: readonly MigrationStep[], from: number): Stage[] {
  const formats = range(Math.max(1, Math.floor(from)) + 1, FORMAT_VERSION);
  return formats.map((format) => ({ to: format, steps: steps.filter(({ to }) => to === format) }));
}

function migrateChange(stage: Stage, change: Change): Change {
  if (change.op !== "update")
    return { ...change, data: migrateRecorded(stage, documentNameOf(change.uuid), change.data) };
  let { edits } = change;
  for (const { edit: rewrite } of stage.steps)
    if (rewrite) edits = edits.flatMap((edit) => rewrite(edit, change.uuid));
  return { ...change, edits };
}

/** Migrates a document that a card has recorded whole, because its command created or deleted it. */
function migrateRecorded(stage: Stage, documentName: string, source: Data): Data {
  const { to } = stage;
  const data = { ...source };
  if (isData(source.system) && (formatOf(source.system) ?? to - 1) < to) {
    const system = structuredClone(source.system);
    applyStage(stage, system, contextOf(documentName, source));
    data.system = { ...system, version: to };
  }
  const embedded = EMBEDDED[documentName];
  const children = embedded && source[embedded.field];
  if (embedded && Array.isArray(children))
    data[embedded.field] = children
      .filter(isData)
      .map((child) => migrateRecorded(stage, embedded.documentName, child));
  return data;
}

/**
 * Migrates the changes that a card has recorded. JSON that does not parse is left alone: the engine sets that card
 * aside.
 */
function migrateCardRecord(stage: Stage, card: Data): void {
  const migrateAll = (changes: Change[]): Change[] =>
    changes.map((change) => migrateChange(stage, change));
  for (const recorded of Array.isArray(card.steps) ? card.steps.filter(isData) : []) {
    const changes = parseChanges(String(recorded.changes));
    if (changes) recorded.changes = JSON.stringify(migrateAll(changes));
  }
  const plan = parsePlan(String(card.pending));
  if (plan) card.pending = JSON.stringify({ ...plan, changes: migrateAll(plan.changes) });
}

function applyStage(stage: Stage, system: Data, context: DocumentContext): void {
  for (const step of stage.steps) step.system?.(system, context);
  if (context.documentName === "ChatMessage") migrateCardRecord(stage, system);
}

function contextOf(documentName: string, source: Data): DocumentContext {
  return { documentName, type: typeof source.type === "string" ? source.type : "base", source };
}

/** A copy of a whole document's `system`, in the current format. Data with no stamp or a newer one is unchanged. */
export function migrateSystem(
  steps: readonly MigrationStep[],
  documentName: string,
  source: Data,
): Data {
  const system = isData(source.system) ? structuredClone(source.system) : {};
  const from = formatOf(system) ?? FORMAT_VERSION;
  if (from >= FORMAT_VERSION) return system;
  for (const stage of stagesAfter(steps, from))
    applyStage(stage, system, contextOf(documentName, source));
  return { ...system, version: FORMAT_VERSION };
}

/**
 * Migrates what an unlinked token overrides of `base`, its actor. The result has no stamp, since that would override
 * the actor's.
 */
export function migrateOverrides(
  steps: readonly MigrationStep[],
  from: number,
  delta: Data,
  base: Data,
): Data {
  const system = isData(delta.system) ? structuredClone(delta.system) : {};
  const context = {
    ...contextOf("Actor", { ...delta, type: base.type }),
    base: isData(base.system) ? base.system : {},
  };
  for (const stage of stagesAfter(steps, from)) applyStage(stage, system, context);
  delete system.version;
  return system;
}

export function migrateSceneFlags(
  steps: readonly MigrationStep[],
  from: number,
  stored: Data,
): Data {
  const flags = structuredClone(stored);
  for (const stage of stagesAfter(steps, from))
    for (const step of stage.steps) step.sceneFlags?.(flags);
  return flags;
}
