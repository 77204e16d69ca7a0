import type { MigrationStep } from "../step";
import { rewordOpeningLine } from "./opening-line";
import { groupTurnsByRound } from "./turns";

/** The platform's steps. Within a format they run in this order, before those of the rulesets. */
export const platformSteps: readonly MigrationStep[] = [groupTurnsByRound, rewordOpeningLine];
