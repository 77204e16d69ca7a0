import type { TokenBars } from "./actors/bars";
import type { Staging } from "./cards/drama";
import type { Retelling } from "./chronicle/rules/deeds";
import type { CommandDefinition } from "./engine/commands/command";
import type { Control } from "./ui/controls";
import type { LinkKind } from "./ui/links";

/** What a feature's `index.ts` registers. A command or a control that no feature lists cannot be pressed. */
export interface Feature {
  /** Data models, by the subtype that `system.json` declares. */
  actors?: Record<string, object>;
  items?: Record<string, object>;
  cards?: Record<string, object>;
  commands?: readonly CommandDefinition[];
  controls?: readonly Control[];
  /** Kinds of link in rich text. A ruleset's are read only in a world of that ruleset. */
  links?: readonly LinkKind[];
  bars?: TokenBars;
  /** The lines of its notices that the chronicle tells, by language key. */
  retold?: Record<string, Retelling>;
  /** The lines of its notices that give their card a dramatic top, by language key. */
  dramatic?: Record<string, Staging>;
  /** Registers its sheets and hooks during `init`, whatever the world's ruleset, so that any document opens. */
  register?: () => void;
  /** Registers, during `init`, what only a world of its own ruleset offers. */
  offer?: () => void;
}

function merged<T>(records: (Record<string, T> | undefined)[]): Record<string, T> {
  return Object.fromEntries(records.flatMap((record) => Object.entries(record ?? {})));
}

/** Several features as one. */
export function combineFeatures(features: readonly Feature[]): Required<Feature> {
  return {
    actors: merged(features.map(({ actors }) => actors)),
    items: merged(features.map(({ items }) => items)),
    cards: merged(features.map(({ cards }) => cards)),
    commands: features.flatMap(({ commands = [] }) => commands),
    controls: features.flatMap(({ controls = [] }) => controls),
    links: features.flatMap(({ links = [] }) => links),
    bars: merged(features.map(({ bars }) => bars)),
    retold: merged(features.map(({ retold }) => retold)),
    dramatic: merged(features.map(({ dramatic }) => dramatic)),
    register: () => features.forEach(({ register }) => register?.()),
    offer: () => features.forEach(({ offer }) => offer?.()),
  };
}
