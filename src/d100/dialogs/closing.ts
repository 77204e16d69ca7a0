/* What follows the chronicle at the end of an evening: luck comes back, and a night may pass. */
import type { EveningClosing } from "../../platform/chronicle/closing";
import { t } from "../../platform/foundry/i18n";
import { restoreLuck } from "../commands/luck";
import { NIGHT_HOURS, rest } from "../commands/time";

export const closing: EveningClosing = {
  sections: () => [
    {
      heading: t("BM.D100.Chronicle.next"),
      fields: [
        { name: "luck", label: t("BM.D100.Party.newEveningHint"), value: true },
        {
          name: "night",
          label: t("BM.D100.Chronicle.night", { hours: NIGHT_HOURS }),
          value: false,
        },
      ],
      notes: [],
    },
  ],

  play(draft, { luck, night }) {
    if (luck === true) restoreLuck(draft);
    if (night === true) rest(draft, { days: 0, hours: NIGHT_HOURS });
  },
};
