import type { Piece } from "../../platform/migrations/piece";
import { splitCardTitle } from "./card-names";

export const d100Migrations: readonly Piece[] = [splitCardTitle];
