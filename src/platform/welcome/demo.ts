import type { Data } from "../core/data";
import { stableId } from "../core/text";

export type DemoDocument = Data & { _id: string };

/** A ruleset's demo fight in one language, as the build writes it: whole documents, in the shape that v13 stores. */
export interface Demo {
  actors: DemoDocument[];
  journal: DemoDocument[];
  scene: DemoDocument & { tokens: Data[] };
  combat: DemoDocument & { combatants: (Data & { tokenId: string })[] };
}

/** The id of a demo's scene, of its combat and of its card. */
export const demoId = (ruleset: string): string => stableId(`demo fight ${ruleset}`);

/** The path of a demo's file, within the system's folder. */
export const demoPath = (ruleset: string, language: string): string =>
  `demos/${ruleset}-${language}.json`;
