import type { MigrationStep } from "../../platform/migrations/step";
import { dropFormerTargets } from "./former-targets";
import { renameEdge } from "./initiative-bonus";
import { listMotivations } from "./scored-lists";

export const metalMigrations: readonly MigrationStep[] = [
  dropFormerTargets,
  renameEdge,
  listMotivations,
];
