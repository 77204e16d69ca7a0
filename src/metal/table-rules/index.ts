import type { Feature } from "../../platform/feature";
import { registerWindowMenu } from "../../platform/ui/menus";
import { openTableRules, promptTableRules } from "./form";

export const tableRules: Feature = {
  controls: [openTableRules],
  offer: () => registerWindowMenu("tableRules", promptTableRules),
};
