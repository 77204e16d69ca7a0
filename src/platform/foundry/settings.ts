import type { Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { settings } from "./adapter";

export interface Setting<T> {
  get(): T;
  set(value: T): Promise<unknown>;
}

interface SettingOptions {
  /** The ruleset that the setting belongs to. Worlds of the other ruleset do not show it. */
  ruleset?: string;
  /** Whether the setting is the system's own record, left out of the settings window. */
  hidden?: boolean;
  /** Whether the setting settles a point of rule, and so belongs in its ruleset's own window rather than in Foundry's. */
  ruling?: boolean;
  /** `client` is for each browser to choose. */
  scope?: "world" | "client";
  requiresReload?: boolean;
  onChange?: () => void;
}

const declared: { key: string; initial: unknown; options: SettingOptions }[] = [];

const settingNamed = <T>(key: string): Setting<T> => ({
  get: () => settings().get<T>(SYSTEM_ID, key),
  set: (value) => settings().set(SYSTEM_ID, key, value),
});

/** Declares a setting, labelled by `BM.Setting.<key>.name` and `.hint`. */
export function defineSetting<T>(
  key: string,
  initial: T,
  options: SettingOptions = {},
): Setting<T> {
  declared.push({ key, initial, options });
  return settingNamed(key);
}

/** The settings that settle a point of rule, all of which are on or off. */
export const rulingSettings = (): { key: string; setting: Setting<boolean> }[] =>
  declared.flatMap(({ key, options }) =>
    options.ruling ? { key, setting: settingNamed<boolean>(key) } : [],
  );

export const rulesetSetting = defineSetting<string>("ruleset", "metal", {
  requiresReload: true,
});

/** The flags of `NO_SCENE`. */
export const noSceneFlags = defineSetting<Data>("offstage", {}, { hidden: true });

/** The flags of `WORLD_CLOCK`. */
export const worldClockFlags = defineSetting<Data>("worldClock", {}, { hidden: true });

/** Whether players read "Unknown" for a token that does not show them its name. */
export const unknownNames = defineSetting<boolean>("unknownNames", true);

function typeOf(initial: unknown): unknown {
  if (typeof initial === "boolean") return Boolean;
  if (typeof initial === "object") return Object;
  return typeof initial === "number" ? Number : String;
}

/** Registers every declared setting. `onChange` is called on every tab, whichever setting changes. */
export function registerSettings(rulesetIds: string[], onChange: () => void): void {
  const rulesetChoices = Object.fromEntries(rulesetIds.map((id) => [id, `BM.Ruleset.${id}`]));
  // The ruleset setting is declared first, so the others can read it.
  for (const { key, initial, options } of declared) {
    const { ruleset, hidden, ruling, scope = "world", requiresReload = false } = options;
    const config: Data = {
      scope,
      config: !hidden && !ruling && (!ruleset || ruleset === rulesetSetting.get()),
      type: typeOf(initial),
      default: initial,
      requiresReload,
      onChange() {
        options.onChange?.();
        onChange();
      },
    };
    if (!hidden)
      Object.assign(config, { name: `BM.Setting.${key}.name`, hint: `BM.Setting.${key}.hint` });
    if (key === "ruleset") config.choices = rulesetChoices;
    settings().register(SYSTEM_ID, key, config);
  }
}
