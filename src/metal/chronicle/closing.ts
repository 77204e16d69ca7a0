/* What follows the chronicle at the end of an evening: experience, then the night. */
import type { ClosingSection, EveningClosing } from "../../platform/chronicle/closing";
import type { Data } from "../../platform/core/data";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { parseInput } from "../../platform/engine/commands/inputs";
import { t } from "../../platform/foundry/i18n";
import { awardFields, awardGroups, sharesIn } from "../experience/award";
import { noteShares, shareEntries } from "../experience/commands";
import { postPassingTime } from "../time/commands";
import { previewOf, usualRates } from "../time/preview";

function nightSection(): ClosingSection {
  const { until, notes } = previewOf({ rates: usualRates(), sleepless: [] });
  return {
    heading: t("BM.Time.nightShort"),
    fields: [{ name: "night", label: t("BM.Chronicle.night", { until }), value: false }],
    notes: [t("BM.Chronicle.nightHint"), ...notes],
  };
}

function sections(): ClosingSection[] {
  const awards = awardGroups().map((group) => ({
    heading: t("BM.Experience.heading", { label: group.heading }),
    fields: awardFields(group),
    notes: [],
  }));
  return [...awards, nightSection()];
}

function play(draft: CommandDraft, typed: Data): void {
  const { shares } = parseInput(shareEntries, { shares: sharesIn(typed) });
  if (shares.some(({ points }) => points !== 0))
    noteShares(draft, { shares, label: t("BM.Chronicle.title"), corrects: true });
  if (typed.night === true) postPassingTime(draft, { rates: usualRates(), sleepless: [] });
}

export const closing: EveningClosing = { sections, play };
