/** `game.settings`. World settings are documents; the others stay in the browser, one set for each user. */
import { deepClone } from "../shared/data";
import type { ApplicationV2 } from "./apps/application";
import { CONFIG } from "./config";
import { DataField } from "./data/fields";
import type { Setting } from "./documents/minor";
import { guarded } from "./hooks";
import { session } from "./session";
import { strict } from "./strict";
import { world } from "./world";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  requiresReload?: boolean;
  onChange?(value: unknown): void;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: typeof ApplicationV2;
}

const registered = new Map<string, SettingConfig>();
const menus = new Map<string, MenuConfig>();

const storageKey = (id: string): string => `${session.user}.${session.generation}.${id}`;
const storedSetting = (id: string): Setting | undefined =>
  world.Setting.find((setting) => setting.key === id);

function configOf(id: string): SettingConfig {
  const config = registered.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(value);
  const primitive = [String, Number, Boolean].find((candidate) => candidate === type);
  return primitive && value !== null && value !== undefined ? primitive(value) : value;
}

export function readSetting(id: string): unknown {
  const config = configOf(id);
  const text =
    config.scope === "world" ? storedSetting(id)?.value : localStorage.getItem(storageKey(id));
  return cast(config, text ? JSON.parse(text) : deepClone(config.default));
}

export async function writeSetting(id: string, given: unknown): Promise<unknown> {
  const config = configOf(id);
  const value = cast(config, given);
  if (config.type instanceof DataField) config.type.check(value, id);
  const text = JSON.stringify(value);
  if (config.scope === "world") {
    await (storedSetting(id)?.update({ value: text }) ??
      CONFIG.Setting.documentClass.create({ key: id, value: text }));
  } else {
    localStorage.setItem(storageKey(id), text);
    settingChanged(id);
  }
  return value;
}

export function settingChanged(id: string): void {
  guarded(`setting ${id}`, () => registered.get(id)?.onChange?.(readSetting(id)));
}

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  register: (namespace: string, key: string, config: SettingConfig): void =>
    void registered.set(`${namespace}.${key}`, config),
  registerMenu: (namespace: string, key: string, config: MenuConfig): void =>
    void menus.set(`${namespace}.${key}`, config),
  get: (namespace: string, key: string): unknown => readSetting(`${namespace}.${key}`),
  set: (namespace: string, key: string, value: unknown): Promise<unknown> =>
    writeSetting(`${namespace}.${key}`, value),
});
