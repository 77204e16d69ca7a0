/** `CONFIG`. The classes in it are filled in by `globals.ts`, and then replaced by the system. */
import type { Data } from "../shared/data";
import type { DocumentName } from "../shared/protocol";
import type { CombatTracker } from "./apps/tracker";
import { GREGORIAN } from "./calendar";
import type { TypeDataModel } from "./data/model";
import type { Roll } from "./dice/roll";
import type { Document } from "./documents/document";
import { isV14 } from "./session";
import { strict, strictTree } from "./strict";

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  hud?: boolean;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(
    match: RegExpMatchArray,
    options: Data,
  ): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
}

/** Public, GM, blind and self, under each generation's names. */
export const MODES = isV14
  ? ["public", "gm", "blind", "self"]
  : ["publicroll", "gmroll", "blindroll", "selfroll"];
export const MODE_KEY = isV14 ? "messageMode" : "rollMode";
export const MODE_LABELS = [
  "CHAT.RollPublic",
  "CHAT.RollPrivate",
  "CHAT.RollBlind",
  "CHAT.RollSelf",
];

const modes = Object.fromEntries(MODES.map((mode, index) => [mode, { label: MODE_LABELS[index] }]));

function documentConfig<T extends object>(name: DocumentName, extras: T): DocumentConfig & T {
  const config = {
    documentClass: undefined as unknown as typeof Document,
    dataModels: {},
    typeLabels: {},
  };
  return strict(`CONFIG.${name}`, { ...config, ...extras });
}

export const CONFIG = strict("CONFIG", {
  ActiveEffect: documentConfig("ActiveEffect", {}),
  Actor: documentConfig("Actor", { trackableAttributes: {} }),
  ChatMessage: documentConfig("ChatMessage", isV14 ? { modes } : {}),
  Combat: documentConfig("Combat", { initiative: { formula: null as string | null, decimals: 2 } }),
  Combatant: documentConfig("Combatant", {}),
  Folder: documentConfig("Folder", {}),
  Item: documentConfig("Item", {}),
  JournalEntry: documentConfig("JournalEntry", {}),
  JournalEntryPage: documentConfig("JournalEntryPage", {}),
  Macro: documentConfig("Macro", {}),
  Scene: documentConfig("Scene", {}),
  Setting: documentConfig("Setting", {}),
  Token: documentConfig("Token", {}),
  User: documentConfig("User", {}),
  // The board has no walls.
  Canvas: strictTree("CONFIG.Canvas", {
    polygonBackends: { move: { testCollision: () => false } },
  }),
  Dice: strict("CONFIG.Dice", {
    rolls: [] as (typeof Roll)[],
    randomUniform: (): number => Math.random(),
    ...(!isV14 && { rollModes: modes }),
  }),
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  ui: strict("CONFIG.ui", { combat: undefined as unknown as typeof CombatTracker }),
  time: strict("CONFIG.time", { worldCalendarConfig: GREGORIAN, roundTime: 0, turnTime: 0 }),
  compendium: strict("CONFIG.compendium", { uuidRedirects: {} as Record<string, string> }),
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  statusEffects: [
    { id: "dead", name: "EFFECT.StatusDead", img: "icons/svg/skull.svg" },
  ] as StatusEffect[],
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
});
