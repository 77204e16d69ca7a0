import { LIMITS } from "../../platform/core/limits";
import { shortList, whole } from "../../platform/models/fields";

/** A counter's number of boxes at each threshold. */
export const linesField = shortList(whole(0, 0, LIMITS.boxesPerLine), LIMITS.counterLines);
