/*
 * Foundry drops unknown keys as it builds a document, so old data is reshaped just before, in `migrateData`. That
 * serves every tab, locked packs and imports alike, but only in memory: `unsaved` marks what the runner must store.
 */
import { isData, valueAt, type Data } from "../core/data";
import { FORMAT_VERSION } from "../core/system";
import { beforeMigrateData, configOf, schemaOf, type SchemaNode } from "../foundry/adapter";
import { limitsOf } from "../models/fields";
import { formatOf, migrateSystem } from "./migrate";
import { repair, type Shape } from "./repair";
import type { MigrationStep } from "./step";

const MODELLED = ["Actor", "Item", "ChatMessage", "Combat", "Combatant"] as const;
type Modelled = (typeof MODELLED)[number];

const shapes = new Map<unknown, Shape>();

function shapeOfField(field: SchemaNode): Shape {
  if (field.element)
    return { kind: "list", element: shapeOfField(field.element), ...limitsOf(field) };
  if (field.fields) {
    const fields = Object.entries(field.fields).map(
      ([key, child]) => [key, shapeOfField(child)] as const,
    );
    return { kind: "group", fields: Object.fromEntries(fields) };
  }
  if (Array.isArray(field.choices)) return { kind: "choice", choices: field.choices };
  return { kind: field instanceof foundry.data.fields.NumberField ? "number" : "any" };
}

/**
 * The shape of a subtype's `system`. Null for a subtype that is not the system's: a module's, or a plain chat message.
 */
export function shapeOf(documentName: Modelled, type: unknown): Shape | null {
  const name = typeof type === "string" ? type : "base";
  const model = configOf(documentName).dataModels[name];
  if (!model || name.includes(".")) return null;
  const shape = shapes.get(model) ?? shapeOfField(schemaOf(model));
  shapes.set(model, shape);
  return shape;
}

/**
 * The fields that were reset as a document loaded. Null if loading changed nothing, so that there is nothing to store.
 */
export function unsavedResets(source: Data): string[] | null {
  const reset = valueAt(source, ["system", "unsaved", "reset"]);
  return Array.isArray(reset) ? reset.map(String) : null;
}

function load(steps: readonly MigrationStep[], documentName: Modelled, source: Data): void {
  // `migrateData` also sees partial updates, which carry no stamp.
  const format = formatOf(source.system);
  if (format === null || format > FORMAT_VERSION) return;
  const shape = shapeOf(documentName, source.type);
  if (!shape) return;
  const isOld = format < FORMAT_VERSION;
  try {
    if (isOld) source.system = migrateSystem(steps, documentName, source);
  } catch (error) {
    // The document keeps its old stamp, so the runner stops on it and names it.
    console.error(error);
    return;
  }
  const reset = repair(shape, source.system);
  if (isData(source.system) && (isOld || reset.length > 0)) source.system.unsaved = { reset };
}

export function migrateOnLoad(steps: readonly MigrationStep[]): void {
  for (const name of MODELLED)
    beforeMigrateData(configOf(name).documentClass, (source) => load(steps, name, source));
}
