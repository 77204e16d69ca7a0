import type { MigrationStep } from "../step";
import { rewordOpeningLine } from "./opening-line";
import { groupTurnsByRound } from "./turns";

/** Within a format they run in this order, before those of the rulesets. */
export const platformPieces: readonly MigrationStep[] = [groupTurnsByRound, rewordOpeningLine];
