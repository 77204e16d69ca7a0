import type { Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { settings } from "./adapter";

export interface Setting<T> {
  get(): T;
  set(value: T): Promise<unknown>;
}

interface SettingOptions {
  /** The ruleset that it belongs to: the other one's worlds do not show it. */
  ruleset?: string;
  /** Kept by the system, never shown. */
  hidden?: boolean;
  choices?: Record<string, string>;
  requiresReload?: boolean;
  onChange?: () => void;
}

const declared: { key: string; initial: unknown; options: SettingOptions }[] = [];

/** Declares a world setting, labelled by `BM.Setting.<key>.name` and `.hint`. */
export function defineSetting<T>(
  key: string,
  initial: T,
  options: SettingOptions = {},
): Setting<T> {
  declared.push({ key, initial, options });
  return {
    get: () => settings().get<T>(SYSTEM_ID, key),
    set: (value) => settings().set(SYSTEM_ID, key, value),
  };
}

export const rulesetSetting = defineSetting<string>("ruleset", "metal", {
  choices: { metal: "BM.Ruleset.metal", d100: "BM.Ruleset.d100" },
  requiresReload: true,
});

export const attackerApplies = defineSetting<boolean>("attackerApplies", false);

function typeOf(initial: unknown): unknown {
  if (typeof initial === "boolean") return Boolean;
  if (typeof initial === "object") return Object;
  return typeof initial === "number" ? Number : String;
}

export function registerSettings(): void {
  // The ruleset setting is declared first, so the others can read it.
  for (const { key, initial, options } of declared) {
    const { ruleset, hidden, ...rest } = options;
    const labels: Data = hidden
      ? {}
      : { name: `BM.Setting.${key}.name`, hint: `BM.Setting.${key}.hint` };
    const config = !hidden && (!ruleset || ruleset === rulesetSetting.get());
    settings().register(SYSTEM_ID, key, {
      scope: "world",
      config,
      type: typeOf(initial),
      default: initial,
      ...labels,
      ...rest,
    });
  }
}

/** A button in the settings that opens a window, labelled by `BM.Menu.<key>.name` and `.hint`. */
export function registerMenu(key: string, type: object, restricted = true): void {
  const name = `BM.Menu.${key}.name`;
  settings().registerMenu(SYSTEM_ID, key, {
    name,
    label: name,
    hint: `BM.Menu.${key}.hint`,
    type,
    restricted,
  });
}
