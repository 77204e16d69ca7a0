/* The GM's tools, under the tracker and among the token tools. */
import { booleanInput, textInput } from "../../platform/engine/commands/inputs";
import { onDemand } from "../../platform/foundry/on-demand";
import { defineControl } from "../../platform/ui/controls";
import type { SceneTool } from "../../platform/ui/scene-controls";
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
