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

/** The format that a document's `system` is stamped with. A partial update has none. */
export function formatOf(system: unknown): number | null {
  return isData(system) && typeof system.version === "number" ? system.version : null;
}

/** For each format after `from`, its pieces. */
function stepsAfter(pieces: readonly MigrationStep[], from: number): MigrationStep[][] {
  const formats = range(Math.max(1, Math.floor(from)) + 1, FORMAT_VERSION);
  return formats.map((format) => pieces.filter(({ to }) => to === format));
}

function migrateChange(step: MigrationStep[], change: Change): Change {
  if (change.op !== "update") {
    const upToStep = step[0]?.to ?? FORMAT_VERSION;
    return {
      ...change,
      data: migrateRecorded(step, upToStep, documentNameOf(change.uuid), change.data),
    };
  }
  let { edits } = change;
  for (const { edit: rewrite } of step)
    if (rewrite) edits = edits.flatMap((edit) => rewrite(edit, change.uuid));
  return { ...change, edits };
}

/** A document that a card has recorded whole, because its command created or deleted it. */
function migrateRecorded(
  step: MigrationStep[],
  to: number,
  documentName: string,
  source: Data,
): Data {
  const data = { ...source };
  if (isData(source.system) && (formatOf(source.system) ?? to - 1) < to) {
    const system = structuredClone(source.system);
    applyStep(step, system, contextOf(documentName, source));
    data.system = { ...system, version: to };
  }
  const embedded = EMBEDDED[documentName];
  const children = embedded && source[embedded.field];
  if (embedded && Array.isArray(children))
    data[embedded.field] = children
      .filter(isData)
      .map((child) => migrateRecorded(step, to, embedded.documentName, child));
  return data;
}

/** Text that does not parse stays as it is: the engine sets that card aside. */
function migrateCardRecord(step: MigrationStep[], card: Data): void {
  const migrateAll = (changes: Change[]): Change[] =>
    changes.map((change) => migrateChange(step, change));
  for (const recorded of Array.isArray(card.steps) ? card.steps.filter(isData) : []) {
    const changes = parseChanges(String(recorded.changes));
    if (changes) recorded.changes = JSON.stringify(migrateAll(changes));
  }
  const plan = parsePlan(String(card.pending));
  if (plan) card.pending = JSON.stringify({ ...plan, changes: migrateAll(plan.changes) });
}

function applyStep(step: MigrationStep[], system: Data, context: DocumentContext): void {
  for (const piece of step) piece.system?.(system, context);
  if (context.documentName === "ChatMessage") migrateCardRecord(step, system);
}

function contextOf(documentName: string, source: Data): DocumentContext {
  return { documentName, type: typeof source.type === "string" ? source.type : "base", source };
}

/** The `system` of a whole document, in the current format. One with no stamp or a newer one is left as it is. */
export function migrateSystem(
  pieces: readonly MigrationStep[],
  documentName: string,
  source: Data,
): Data {
  const system = isData(source.system) ? structuredClone(source.system) : {};
  const from = formatOf(system) ?? FORMAT_VERSION;
  if (from >= FORMAT_VERSION) return system;
  for (const step of stepsAfter(pieces, from))
    applyStep(step, system, contextOf(documentName, source));
  return { ...system, version: FORMAT_VERSION };
}

/** What an unlinked token overrides of `base`, its actor. It keeps no stamp, which would override the actor's. */
export function migrateOverrides(
  pieces: readonly MigrationStep[],
  from: number,
  delta: Data,
  base: Data,
): Data {
  const system = isData(delta.system) ? structuredClone(delta.system) : {};
  const context = {
    ...contextOf("Actor", { ...delta, type: base.type }),
    base: isData(base.system) ? base.system : {},
  };
  for (const step of stepsAfter(pieces, from)) applyStep(step, system, context);
  delete system.version;
  return system;
}

export function migrateSceneFlags(
  pieces: readonly MigrationStep[],
  from: number,
  stored: Data,
): Data {
  const flags = structuredClone(stored);
  for (const piece of stepsAfter(pieces, from).flat()) piece.sceneFlags?.(flags);
  return flags;
}
