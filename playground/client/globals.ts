/** Everything that the system can see. A name that is not here throws. */
import * as data from "../shared/data.ts";
import { OWNERSHIP_LEVELS, USER_ROLES } from "../shared/permissions.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { DocumentSheetV2, JournalReader } from "./apps/document-sheet.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { ProseMirrorElement } from "./apps/prose-mirror.ts";
import { DocumentSheetConfig } from "./apps/sheet-registry.ts";
import { ActorSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { Handlebars, loadTemplates, renderTemplate } from "./apps/templates.ts";
import { TextEditor } from "./apps/text-editor.ts";
import { CombatTracker } from "./apps/tracker.ts";
import { canvas } from "./canvas.ts";
import { CONFIG, TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } from "./config.ts";
import * as fields from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { Roll } from "./dice/roll.ts";
import { TERMS } from "./dice/terms.ts";
import { Actor } from "./documents/actor.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { Document } from "./documents/document.ts";
import { ActiveEffect, Item } from "./documents/item.ts";
import { ChatMessage } from "./documents/message.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro, Setting } from "./documents/minor.ts";
import { Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { createGame } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { strictTree } from "./strict.ts";
import { ui } from "./ui/ui.ts";
import { fromUuid, fromUuidSync } from "./uuid.ts";

const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  Setting,
  TokenDocument,
  User,
};

const CONST = { DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP_LEVELS, USER_ROLES, TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS };

const { mergeObject, deepClone, expandObject, getProperty, setProperty } = data;
const { randomID, escapeHTML, debounce, isNewerVersion } = data;

const foundry = {
  CONST,
  documents,
  abstract: { DataModel, TypeDataModel, Document },
  data: { fields: Object.fromEntries(Object.entries(fields).filter(([name]) => name.endsWith("Field"))) },
  dice: { Roll, terms: TERMS },
  applications: {
    instances,
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    handlebars: { loadTemplates, renderTemplate },
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: { tabs: { CombatTracker } },
    ux: { FormDataExtended, TextEditor },
  },
  utils: {
    ...{ mergeObject, deepClone, expandObject, getProperty, setProperty },
    ...{ randomID, escapeHTML, debounce, isNewerVersion, fromUuid, fromUuidSync },
  },
};

/** Many tables use plain HTTP, where browsers withhold these; on loopback they would be there. */
function removeSecureContextFeatures(): void {
  for (const name of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, name);
  for (const name of ["locks", "clipboard"]) Reflect.deleteProperty(Navigator.prototype, name);
}

export function installGlobals(): void {
  removeSecureContextFeatures();
  for (const Class of Object.values(documents)) CONFIG[Class.documentName].documentClass = Class;
  CONFIG.Dice.rolls.push(Roll);
  CONFIG.ui.combat = CombatTracker;
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalReader);
  customElements.define("prose-mirror", ProseMirrorElement);
  Object.assign(globalThis, documents, { CONFIG, Hooks, Handlebars, Roll, canvas, ui, fromUuid, fromUuidSync });
  Object.assign(globalThis, { foundry: strictTree("foundry", foundry), CONST: strictTree("CONST", CONST) });
  Object.assign(globalThis, { game: createGame() });
}
