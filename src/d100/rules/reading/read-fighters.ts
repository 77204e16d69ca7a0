import { inLineOrder } from "../../../platform/import/rules/problems";
import { sourceText, type Source } from "../../../platform/import/rules/source";
import type { FighterReading } from "./creature";
import { looksLikeJson, readGenerated } from "./generator";
import { readStatBlocks } from "./stat-blocks";

/**
 * Reads stat blocks, or the encounter generator's download. A creature with a problem is left out, unless its only
 * slips are d20 ranges that overlap or leave a gap.
 */
export function readFighters(source: Source): FighterReading {
  const text = sourceText(source);
  const { fighters, problems } = looksLikeJson(text) ? readGenerated(text) : readStatBlocks(text);
  return { fighters, problems: inLineOrder(problems) };
}
