import type { Feature } from "../../platform/feature";
import { hooks } from "../../platform/foundry/adapter";
import { notifyOnRefusal } from "../../platform/foundry/i18n";
import { routeEdits } from "../../platform/sheets/edit-command";
import { registerWindowMenu } from "../../platform/ui/menus";
import { offerCreation } from "../../platform/welcome/welcome";
import { CreationCard } from "./card";
import { answerSketch, submitSketch } from "./commands";
import { creationControls, openCreation } from "./controls";
import { editSketch, SKETCH } from "./edits";
import { handOverToSheet, openCreationWindow } from "./window";

export const creation: Feature = {
  cards: { creation: CreationCard },
  commands: [submitSketch, answerSketch],
  controls: creationControls,
  register() {
    routeEdits(SKETCH, (uuid, edit) => notifyOnRefusal(() => editSketch(uuid, edit)));
    hooks().on("createActor", handOverToSheet);
  },
  offer() {
    offerCreation({ control: openCreation.name, title: "BM.Menu.creation.name" });
    registerWindowMenu("creation", openCreationWindow);
  },
};
