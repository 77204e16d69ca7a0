/** Everything that the system can see. A name that is not here throws. */
import * as data from "../shared/data";
import { OWNERSHIP_LEVELS, USER_ROLES } from "../shared/permissions";
import { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } from "../shared/tokens";
import { ApplicationV2, instances } from "./apps/application";
import { inEveryWindow } from "./apps/detached";
import { DialogV2 } from "./apps/dialog";
import { DocumentSheetV2 } from "./apps/document-sheet";
import { FormDataExtended } from "./apps/form-data";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin";
import { JournalEntryPageSheet, JournalEntrySheet } from "./apps/journal";
import { proseMirrorFor } from "./apps/prose-mirror";
import { DocumentSheetConfig } from "./apps/sheet-registry";
import { ActorSheetV2, ItemSheetV2 } from "./apps/sheets";
import { Handlebars, loadTemplates, renderTemplate } from "./apps/templates";
import { enrichedContentFor, TextEditor } from "./apps/text-editor";
import { CombatTracker } from "./apps/tracker";
import { canvas } from "./canvas";
import { CONFIG } from "./config";
import * as fields from "./data/fields";
import { DataModel, TypeDataModel } from "./data/model";
import { Roll } from "./dice/roll";
import { TERMS } from "./dice/terms";
import { Actor } from "./documents/actor";
import { Combat } from "./documents/combat";
import { Combatant } from "./documents/combatant";
import { Document } from "./documents/document";
import { ActiveEffect, Item } from "./documents/item";
import { ChatMessage } from "./documents/message";
import { Folder, JournalEntry, JournalEntryPage, Macro, Setting } from "./documents/minor";
import { Scene } from "./documents/scene";
import { TokenDocument } from "./documents/token";
import { User } from "./documents/user";
import { createGame } from "./game";
import { Hooks } from "./hooks";
import { strictTree } from "./strict";
import { ui } from "./ui/ui";
import { fromUuid, fromUuidSync } from "./uuid";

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

const CONST = {
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP_LEVELS,
  USER_ROLES,
  TOKEN_DISPLAY_MODES,
  TOKEN_DISPOSITIONS,
};

const { mergeObject, deepClone, expandObject, getProperty, setProperty } = data;
const { randomID, escapeHTML, debounce, isEmpty, isNewerVersion } = data;

const foundry = {
  CONST,
  documents,
  abstract: { DataModel, TypeDataModel, Document },
  data: {
    fields: Object.fromEntries(Object.entries(fields).filter(([name]) => name.endsWith("Field"))),
  },
  audio: { AudioHelper: { play: (): Promise<void> => Promise.resolve() } },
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
    debounce,
    deepClone,
    escapeHTML,
    expandObject,
    fromUuid,
    fromUuidSync,
    getProperty,
    isEmpty,
    isNewerVersion,
    mergeObject,
    randomID,
    setProperty,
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
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(JournalEntryPage, "core", JournalEntryPageSheet);
  inEveryWindow((view) => {
    view.customElements.define("prose-mirror", proseMirrorFor(view));
    view.customElements.define("enriched-content", enrichedContentFor(view));
  });
  Object.assign(globalThis, documents, {
    CONFIG,
    Hooks,
    Handlebars,
    Roll,
    canvas,
    ui,
    fromUuid,
    fromUuidSync,
  });
  Object.assign(globalThis, {
    foundry: strictTree("foundry", foundry),
    CONST: strictTree("CONST", CONST),
  });
  Object.assign(globalThis, { game: createGame() });
}
