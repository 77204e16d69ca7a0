import type { Piece } from "../../platform/migrations/piece";

export const d100Migrations: readonly Piece[] = [];
