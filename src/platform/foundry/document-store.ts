import { isData, valueAt, type Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { sceneInView } from "../models/lookup";
import { flagDefaults } from "../transactions/tracked";
import { redraw } from "../ui/redraw";
import { canUpdate, findDocument, sourceOf, updateDocument, type Doc } from "./adapter";
import { defineSetting } from "./settings";

/** Stands for the scene in a world that has none: its flags live in a setting. */
export const NO_SCENE = "Offstage";

const offstage = defineSetting<Data>("offstage", {}, { hidden: true, onChange: () => redraw() });

/** Something that commands change. */
export interface Holder {
  documentName: string;
  /** Its stored data, with the system's flags filled in. Do not change it. */
  source: Data;
  canWrite(user: User): boolean;
  write(update: Data, options: Data): Promise<boolean>;
}

function withFlags(documentName: string, source: Data, stored: unknown): Data {
  const flags = { ...flagDefaults(documentName), ...(isData(stored) ? stored : {}) };
  // Embedded documents are holders of their own, and too heavy to copy for each write.
  const { system, round, turn, initiative, hidden, whisper, blind } = source;
  return { system, round, turn, initiative, hidden, whisper, blind, flags: { [SYSTEM_ID]: flags } };
}

export function documentHolder(document: Doc): Holder {
  const { documentName } = document;
  const source = sourceOf(document);
  return {
    documentName,
    source: withFlags(documentName, source, valueAt(source, ["flags", SYSTEM_ID])),
    // Players may not write a combat's data, although Foundry lets them end their turn.
    canWrite: (user) => user.isGM || (documentName !== "Combat" && canUpdate(document, user)),
    write: (update, options) => updateDocument(document, update, options),
  };
}

function offstageHolder(): Holder {
  return {
    documentName: "Scene",
    source: withFlags("Scene", {}, offstage.get()),
    canWrite: (user) => user.isGM,
    async write(update) {
      const flags = Object.entries(update).map(([path, value]) => [path.split(".").at(-1), value]);
      return Boolean(await offstage.set({ ...offstage.get(), ...Object.fromEntries(flags) }));
    },
  };
}

export function holderOf(uuid: string): Holder | null {
  if (uuid === NO_SCENE) return offstageHolder();
  const document = findDocument(uuid);
  return document && documentHolder(document);
}

export const flagOf = (holder: Holder | null, key: string): unknown =>
  valueAt(holder?.source, ["flags", SYSTEM_ID, key]);

/** The UUID of the scene that this tab is looking at. */
export const viewedScene = (): string => sceneInView()?.uuid ?? NO_SCENE;
