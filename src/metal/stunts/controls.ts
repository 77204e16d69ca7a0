import * as v from "valibot";
import { textInput } from "../../platform/engine/commands/inputs";
import { t } from "../../platform/foundry/i18n";
import { askForActors, type Posted } from "../../platform/targeting/targets";
import { defineControl } from "../../platform/ui/controls";
import { standingAmong } from "../attacks/turn-controls";
import { conditionNamed } from "../conditions/known";
import { pickCondition } from "../conditions/picker";
import { startRoll } from "../rolls/start-roll";
import type { Condition } from "../rules/conditions";
import { inflictByStunt } from "./commands";

/** « Autre action ». It asks for the target unless the row names exactly one. */
export const openStunt = defineControl(
  "metal.openStunt",
  { actor: v.string(), targets: textInput },
  ({ actor, ...shown }) => {
    const attempt = (targets: string[]): Posted => startRoll({ kind: "stunt", actor, targets });
    const standing = standingAmong(shown.targets);
    if (standing.length === 1) return attempt(standing);
    return askForActors({ title: t("BM.Pick.foe"), around: actor }, attempt);
  },
);

/** Inflicts the known condition of this name, or with none asks for one. */
export const chooseStuntCondition = defineControl(
  "metal.chooseStuntCondition",
  { card: v.string(), condition: textInput },
  ({ card, condition: name }) => {
    const send = (condition: Condition): Posted => inflictByStunt({ card, condition });
    const known = name ? conditionNamed(name) : undefined;
    return known ? send(known) : pickCondition(t("BM.Stunt.gains"), send);
  },
);
