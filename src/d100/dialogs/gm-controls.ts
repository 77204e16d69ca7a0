/* The GM's tools, under the tracker and among the token tools. */
import { refuse } from "../../platform/core/refusal";
import { booleanInput, textInput } from "../../platform/engine/commands/inputs";
import { onDemand } from "../../platform/foundry/on-demand";
import { t } from "../../platform/foundry/i18n";
import { clockAsSeen } from "../../platform/time/world-clock";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import type { SceneTool } from "../../platform/ui/scene-controls";
import { NIGHT_HOURS, restCommand } from "../commands/time";
import { FighterPartyPanel } from "./party-panel";
import { promptRequest } from "./request-form";

export const partyControl = defineControl("d100.party", {}, async () => {
  await FighterPartyPanel.open();
});

export const requestControl = defineControl(
  "d100.request",
  { actor: textInput, party: booleanInput },
  async (asked) => {
    await promptRequest(asked);
  },
);

const orZero = (typed: unknown): string => String(typed).trim() || "0";

export const restControl = defineControl(
  "d100.chooseRest",
  { night: booleanInput },
  async ({ night }) => {
    if (!game.user.isGM) refuse("gmOnly");
    const seen = clockAsSeen();
    await prompt({
      title: t(night ? "BM.D100.Rest.night" : "BM.D100.Rest.title"),
      hint: t("BM.D100.Rest.hint"),
      action: t("BM.D100.Rest.go"),
      fields: [
        { name: "days", label: t("BM.D100.Rest.days"), value: night ? 0 : 1 },
        { name: "hours", label: t("BM.D100.Rest.hours"), value: night ? NIGHT_HOURS : 0 },
      ],
      submit: ({ days, hours }) => restCommand({ days: orZero(days), hours: orZero(hours), seen }),
    });
  },
);

export const importControl = defineControl("d100.import", {}, async () => {
  const { openFighterImport } = await onDemand(() => import("./fighter-import"));
  await openFighterImport();
});

export const gmTools: SceneTool[] = [
  { control: partyControl.name, title: "BM.Menu.party.name", icon: "fa-solid fa-users" },
  { control: requestControl.name, title: "BM.D100.Party.request", icon: "fa-solid fa-dice" },
  {
    control: importControl.name,
    title: "BM.Import.Fighters.title",
    icon: "fa-solid fa-user-plus",
    inActorList: true,
  },
];
