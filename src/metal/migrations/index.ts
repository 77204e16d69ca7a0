import type { Piece } from "../../platform/migrations/piece";
import { dropFormerTargets } from "./former-targets";
import { renameEdge } from "./initiative-bonus";
import { listMotivations } from "./scored-lists";

export const metalMigrations: readonly Piece[] = [dropFormerTargets, renameEdge, listMotivations];
