/* The world as this tab's commands see it: Foundry's documents, and the tab's own writes that are still on their way. */
import { valueAt } from "../../core/data";
import { SYSTEM_ID } from "../../core/system";
import { hooks, type Doc } from "../../foundry/adapter";
import { MERGED_DOCUMENTS, WritesInFlight } from "../transactions/in-flight";
import { documentStore } from "./document-store";

const inFlight = new WritesInFlight(documentStore, () => foundry.utils.randomID());

export const tabStore = inFlight.store;

export function watchUpdates(): void {
  for (const documentName of MERGED_DOCUMENTS)
    hooks().on(`update${documentName}`, ({ uuid }: Doc, _changes: object, options: object) =>
      inFlight.noteUpdate(uuid, valueAt(options, [SYSTEM_ID, "flight"])),
    );
}
