import { SYSTEM_ID } from "../core/system";
import { settings } from "../foundry/adapter";
import { notifyOnRefusal } from "../foundry/i18n";

/** A GM's button in the settings, labelled by `BM.Menu.<key>.name` and `.hint`. */
export function registerWindowMenu(key: string, open: () => Promise<unknown>): void {
  // Foundry wants a class, and makes a new one at each click. This one only calls `open`.
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await notifyOnRefusal(open);
      return this;
    }
  }
  const name = `BM.Menu.${key}.name`;
  const labels = { name, label: name, hint: `BM.Menu.${key}.hint` };
  settings().registerMenu(SYSTEM_ID, key, { ...labels, type: Launcher, restricted: true });
}
