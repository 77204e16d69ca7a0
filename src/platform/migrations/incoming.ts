/* Checks writes to actors, items and scenes, and cancels those that pass a limit or hold a newer format. */
import * as v from "valibot";
import { isData, type Data } from "../core/data";
import { parseJson } from "../core/json";
import { checkLimits } from "../core/limits";
import { orRefusal, Refusal, refuse } from "../core/refusal";
import { FORMAT_VERSION, SYSTEM_ID } from "../core/system";
import { isCommandWrite } from "../engine/store/document-writes";
import { configOf, guardImports, hooks, sourceOf, type Doc } from "../foundry/adapter";
import { notify } from "../foundry/i18n";
import { ActorModel } from "../models/base";
import { modelIn } from "../models/lookup";
import { flaggedFormat, ownFlags } from "./formats";
import { shapeOf, unsavedResets } from "./loading";
import { formatOf } from "./migrate";
import { checkLists } from "./repair";

/** Runs `check`. If it refuses, tells the user and returns false. */
function passes(check: () => void): boolean {
  const refusal = orRefusal(check);
  if (refusal instanceof Refusal) notify("warn", refusal.phrase);
  return !(refusal instanceof Refusal);
}

function checkFormat(format: number | null): void {
  if (format !== null && format > FORMAT_VERSION)
    refuse("newerImport", { stored: format, known: FORMAT_VERSION });
}

/** Refuses `data` unless it may be stored. It is either a new document or an update of `stored`. */
export function checkData(documentName: "Actor" | "Item", data: Data, stored: Data = {}): void {
  const shape = shapeOf(documentName, data.type ?? stored.type);
  if (!shape) return;
  checkFormat(formatOf(data.system));
  checkLimits("document", { name: data.name, system: data.system }, stored);
  checkLists(shape, data.system);
  if (Array.isArray(data.items))
    for (const item of data.items.filter(isData)) checkData("Item", item);
}

/**
 * Widens an update to the whole `system` if the document is migrated only in memory. A partial write would store a mix
 * of two formats.
 */
function storeWhole(document: Doc, changes: Data, options: Data): void {
  const { system } = sourceOf(document);
  const isOfToken = document.uuid.includes(".Token.") && document instanceof Actor;
  if (isOfToken || !isData(system) || !isData(changes.system)) return;
  if (formatOf(changes.system) !== null || !unsavedResets(sourceOf(document))) return;
  const whole = { ...structuredClone(system), unsaved: null };
  changes.system = foundry.utils.mergeObject(whole, changes.system);
  options.diff = false;
}

/** A file's data, with what ties the actor that it replaces to the rest of this world. */
function withTiesOf(target: Doc, file: Data): Data {
  const model = modelIn(target, ActorModel);
  if (!model || file.type !== model.parent.type) return file;
  return {
    ...file,
    system: Object.assign({}, file.system, model.keptOnImport),
    flags: Object.assign({}, file.flags, { [SYSTEM_ID]: ownFlags(sourceOf(target)) }),
  };
}

/**
 * Registers the hooks that check incoming writes. `requireCurrentFormat` refuses while the world is not in this
 * version's format.
 */
export function guardIncoming(requireCurrentFormat: () => void): void {
  for (const name of ["Actor", "Item"] as const) {
    // A command's writes are not checked here: it creates what its checked input gave, or restores what it had deleted.
    hooks().on(
      `preCreate${name}`,
      (_document: Doc, data: Data, options: Data) =>
        isCommandWrite(options) || passes(() => checkData(name, data)),
    );
    hooks().on(`preUpdate${name}`, (document: Doc, changes: Data, options: Data) =>
      passes(() => {
        // The GM may have to mend the document on which a migration stops.
        if (!game.user.isGM && changes.system) requireCurrentFormat();
        checkData(name, changes, sourceOf(document));
        storeWhole(document, changes, options);
      }),
    );
    // "Import data" builds the document first, which would hide what was wrong with the file.
    guardImports(configOf(name).documentClass, (json, target) => {
      const file = parseJson(v.record(v.string(), v.unknown()), json);
      if (!passes(() => checkData(name, file ?? {}))) return null;
      return file ? JSON.stringify(withTiesOf(target, file)) : json;
    });
  }
  hooks().on("preCreateScene", (_scene: Doc, data: Data) =>
    passes(() => checkFormat(flaggedFormat(ownFlags(data)))),
  );
  for (const hook of ["preCreateToken", "preUpdateToken"])
    hooks().on(hook, (token: Doc, { name }: Data) =>
      passes(() => checkLimits("name", name, hook === "preUpdateToken" ? token.name : undefined)),
    );
}
