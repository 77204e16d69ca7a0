import type { Piece } from "../../platform/migrations/piece";
import { dropFormerTargets } from "./former-targets";
import { renameEdge } from "./initiative-bonus";

export const metalMigrations: readonly Piece[] = [dropFormerTargets, renameEdge];
