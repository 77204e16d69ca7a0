import * as v from "valibot";
import { defineControl } from "../../platform/ui/controls";

// The importer brings the readers with it, so it loads on demand.
export const quickFigurant = defineControl("metal.quickFigurant", {}, async () => {
  const { openFigurantImport } = await import("./importer");
  await openFigurantImport();
});

export const copyAsLine = defineControl(
  "metal.copyFigurant",
  { actor: v.string() },
  async ({ actor }) => {
    const { copyFigurant } = await import("./importer");
    await copyFigurant(actor);
  },
);
