/** A ruleset's demo fight in one language, as the build writes it. The welcome card and the playground both read it. */
export interface Demo {
  scene: string;
  /** The UUIDs of pack entries, as is `actor` below. */
  journal: string[];
  tokens: { actor: string; name: string; x: number; y: number }[];
}

/** In pixels. */
export const DEMO_GRID = 100;

/** Within the system's folder. */
export const demoPath = (ruleset: string, language: string): string =>
  `demos/${ruleset}-${language}.json`;
