import { LIMITS } from "../../platform/core/limits";
import { shortList } from "../../platform/models/fields";

/** A counter's number of boxes at each threshold. */
export const linesField = shortList({ max: LIMITS.counterLines, largest: LIMITS.boxesPerLine });
