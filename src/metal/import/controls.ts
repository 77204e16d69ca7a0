import * as v from "valibot";
import { onDemand } from "../../platform/foundry/on-demand";
import { defineControl } from "../../platform/ui/controls";

// The importer brings the readers with it, so it loads on demand.
export const quickFigurant = defineControl("metal.quickFigurant", {}, async () => {
  const { openFigurantImport } = await onDemand(() => import("./importer"));
  await openFigurantImport();
});

export const copyAsLine = defineControl(
  "metal.copyFigurant",
  { actor: v.string() },
  async ({ actor }) => {
    const { copyFigurant } = await onDemand(() => import("./importer"));
    await copyFigurant(actor);
  },
);
