/** The data models of the built system, so that packs are checked against the very schemas that will load them. */
import { compileFunction } from "node:vm";
import { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } from "../../playground/shared/tokens";
import * as fields from "../../playground/client/data/fields";
import { TypeDataModel } from "../../playground/client/data/model";
import { isData, type Data } from "../../playground/shared/data";
import { OWNERSHIP_LEVELS } from "../../playground/shared/permissions";
import { SourceError } from "./sources";

type ModelClass = typeof TypeDataModel & { prototype: { defaults?(): Data } };
export type Models = Record<"Actor" | "Item", Record<string, ModelClass>>;

/** Stands for the rest of Foundry: it can be read, called and extended to any depth, and does nothing. */
function inert(known: object = {}): object {
  const nothing = function (): object {
    return inert();
  };
  return new Proxy(Object.assign(nothing, known), {
    get: (target, name) =>
      name === Symbol.toPrimitive ? () => "" : (Reflect.get(target, name) ?? inert()),
  });
}

const OTHER_GLOBALS = ["game", "ui", "canvas", "Handlebars", "document", "window", "Roll"];
const DOCUMENTS = ["Actor", "Item", "ChatMessage", "Combat", "Combatant", "Scene", "TokenDocument"];

/** Runs a bundle as far as its `init` hook, and gives the models that it registers. */
export function loadModels(bundle: string): Models {
  const models: Models = { Actor: {}, Item: {} };
  const atInit: (() => void)[] = [];
  const listen = (hook: string, listener: () => void): unknown =>
    hook === "init" && atInit.push(listener);
  const globals = {
    ...Object.fromEntries([...OTHER_GLOBALS, ...DOCUMENTS].map((name) => [name, inert()])),
    Hooks: inert({ on: listen, once: listen }),
    foundry: inert({ abstract: { TypeDataModel }, data: { fields } }),
    CONFIG: inert({
      Actor: inert({ dataModels: models.Actor }),
      Item: inert({ dataModels: models.Item }),
    }),
    CONST: { DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP_LEVELS, TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS },
  };
  compileFunction(`"use strict";{${bundle}\n}`, Object.keys(globals))(...Object.values(globals));
  for (const listener of atInit) listener();
  return models;
}

/** Foundry cleans data without a word: it drops unknown fields and clamps numbers. Here any such change is a fault. */
function requireUnchanged(given: unknown, cleaned: unknown, place: string): void {
  if (cleaned === undefined) throw new SourceError(place, "there is no such field");
  if ((isData(given) && isData(cleaned)) || (Array.isArray(given) && Array.isArray(cleaned))) {
    for (const [name, value] of Object.entries(given)) {
      requireUnchanged(value, Reflect.get(cleaned, name), `${place}.${name}`);
    }
  } else if (given !== cleaned) {
    throw new SourceError(
      place,
      `${JSON.stringify(given)} would be stored as ${JSON.stringify(cleaned)}`,
    );
  }
}

/** An entry's whole `system` data, and the dotted paths that its model sets on a new document. */
export function instantiate(
  models: Record<string, ModelClass>,
  { type, system: given }: { type: string; system: Data },
  place: string,
): { system: Data; defaults: Data } {
  const Model = Object.hasOwn(models, type) ? models[type] : undefined;
  if (!Model)
    throw new SourceError(place, `"${type}" is not among ${Object.keys(models).join(", ")}`);
  const system = Model.schema.clean(given) as Data;
  requireUnchanged(given, system, `${place}.system`);
  try {
    Model.schema.check(system, "system");
  } catch (error) {
    throw new SourceError(place, String(error));
  }
  return { system, defaults: Model.prototype.defaults?.call(new Model(system)) ?? {} };
}
