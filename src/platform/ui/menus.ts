import { SYSTEM_ID } from "../core/system";
import { settings } from "../foundry/adapter";

/** Loads a seldom-used window's code, then shows it. */
export type OpenWindow = () => Promise<unknown>;

/** A GM's button in the settings, labelled by `BM.Menu.<key>.name` and `.hint`. */
export function registerWindowMenu(key: string, open: OpenWindow): void {
  // Foundry wants a class at start-up. This one stands in for the window, which loads on demand.
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const name = `BM.Menu.${key}.name`;
  const labels = { name, label: name, hint: `BM.Menu.${key}.hint` };
  settings().registerMenu(SYSTEM_ID, key, { ...labels, type: Launcher, restricted: true });
}
