import type { MigrationStep } from "../../platform/migrations/step";
import { splitCardTitle } from "./card-names";

export const d100Migrations: readonly MigrationStep[] = [splitCardTitle];
