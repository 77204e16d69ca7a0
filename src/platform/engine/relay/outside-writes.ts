/* Some derived writes take a GM's rights, so the leader follows the writes that its queue did not make. */
import { hooks } from "../../foundry/adapter";
import { isCommandWrite, isDirectWrite } from "../store/document-writes";
import { enqueue, isLeader, leasedStore } from "./leader";

let isQueued = false;

/** However many documents change before its turn comes, the leader looks once. */
function follow(options: unknown): void {
  const isFromQueue = isCommandWrite(options) && !isDirectWrite(options);
  if (isFromQueue || isQueued || !isLeader()) return;
  isQueued = true;
  void enqueue(() => {
    isQueued = false;
    return leasedStore.writeDerived();
  }).finally(() => (isQueued = false));
}

export function followOutsideWrites(): void {
  for (const hook of ["updateActor", "updateItem"])
    hooks().on(hook, (_document: unknown, _changes: unknown, options: unknown) => follow(options));
  for (const hook of ["createActor", "createItem", "deleteItem"])
    hooks().on(hook, (_document: unknown, options: unknown) => follow(options));
}
