import type { Feature } from "../../platform/feature";
import { registerWindowMenu } from "../../platform/ui/menus";
import { GmScreen, openScreen } from "./gm-screen";
import { openParty, PartyPanel } from "./panel";

export const partyTools: Feature = {
  controls: [openScreen, openParty],
  offer() {
    registerWindowMenu("party", () => PartyPanel.open());
    registerWindowMenu("screen", () => GmScreen.open());
  },
};
