/** A ruleset's demo fight in one language, as the build writes it. The welcome card and the playground both read it. */
export interface Demo {
  scene: string;
  /** The UUIDs of journal entries in the packs. A token's `actor` is a pack's UUID too. */
  journal: string[];
  tokens: { actor: string; name: string; x: number; y: number }[];
}

/** The side of a cell of the demo's scene, in pixels. */
export const DEMO_GRID = 100;

/** The path of a demo's file, within the system's folder. */
export const demoPath = (ruleset: string, language: string): string =>
  `demos/${ruleset}-${language}.json`;
