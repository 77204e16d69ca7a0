import type { Data } from "../core/data";
import type { Edit } from "../core/diff";

export interface DocumentContext {
  /** `Actor`, `Item`, `ChatMessage`, `Combat` or `Combatant`. */
  documentName: string;
  type: string;
  /** The whole stored document, to read: its `round`, its `timestamp`, its embedded documents. */
  source: Readonly<Data>;
  /** For an unlinked token, whose `system` holds only what it overrides: its base actor's, in the current format. */
  base?: Readonly<Data>;
}

/**
 * One change to the stored format. A step's functions use no Foundry API, and may change the copies that they are
 * given.
 */
export interface MigrationStep {
  /** The format that the step migrates to. */
  to: number;
  /** Reshapes a document's `system` in place. Any field may be missing or of the wrong type: guard reads, add no default. */
  system?: (system: Data, context: DocumentContext) => void;
  /** Rewrites an edit that a card has recorded on the document `uuid`. Return an empty list to drop the edit. */
  edit?: (edit: Edit, uuid: string) => Edit[];
  /** Reshapes in place the system's flags of a scene, or of the world when it has no scene. */
  sceneFlags?: (flags: Data) => void;
}
