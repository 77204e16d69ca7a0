import { refuse } from "../../platform/core/refusal";
import { leasedStore } from "../../platform/engine/relay/leader";
import type { Write } from "../../platform/engine/transactions/store";
import { findDocument } from "../../platform/foundry/adapter";

/** Writes, then stops the run unless `isDone` holds. */
export async function writeOrStop(
  writes: Write[],
  isDone: (write: Write) => boolean,
): Promise<void> {
  if (writes.length === 0) return;
  await leasedStore.write(writes, { more: false });
  const failed = writes.find((each) => !isDone(each));
  if (failed)
    refuse("migrationFailed", { name: findDocument(failed.uuid)?.name ?? "", uuid: failed.uuid });
}

export const exists = ({ uuid }: { uuid: string }): boolean => findDocument(uuid) !== null;
