import type { RowRules } from "../../platform/combat/rules";
import { metalBands } from "./band-row";
import { trackerRowView } from "./tracker-row";

export const rows: RowRules = { row: trackerRowView, bands: metalBands };
