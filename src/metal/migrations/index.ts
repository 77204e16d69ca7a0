import type { Piece } from "../../platform/migrations/piece";
import { dropFormerTargets } from "./former-targets";

export const metalMigrations: readonly Piece[] = [dropFormerTargets];
