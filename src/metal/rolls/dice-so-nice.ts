import { hooks } from "../../platform/foundry/adapter";
import { t } from "../../platform/foundry/i18n";
import { BLOOD } from "./dice";

export function registerDiceSoNice(): void {
  hooks().on("diceSoNiceReady", (dice3d: { addColorset(colours: object): unknown }) =>
    dice3d.addColorset({
      name: BLOOD,
      description: t("BM.Dialog.blood"),
      category: "Bloodlust Métal",
      foreground: "#f6efe0",
      background: "#9b1c20",
      outline: "#3a0a0c",
      edge: "#6e1216",
    }),
  );
}
