import type { Data } from "../../shared/data";
import { ApplicationV2 } from "../apps/application";
import { DialogV2 } from "../apps/dialog";
import type { FormDataExtended } from "../apps/form-data";
import { BooleanField, DataField, NumberField } from "../data/fields";
import { label, say } from "../i18n";
import {
  readSetting,
  settings,
  writeSetting,
  type MenuConfig,
  type SettingConfig,
} from "../settings";
import { currentUser } from "../world";
import { button, h, select } from "./dom";

function control(name: string, { type, choices }: SettingConfig): HTMLElement {
  const value = readSetting(name);
  const given =
    choices ??
    (type instanceof DataField ? (type.choices as Record<string, string> | undefined) : undefined);
  const options = Object.entries(given ?? {}).map(([key, text]): [string, string] => [
    key,
    label(text),
  ]);
  if (given) return select(options, String(value), { name });
  if (type === Boolean || type instanceof BooleanField)
    return h("input", { type: "checkbox", name, checked: !!value });
  const numeric = type === Number || type instanceof NumberField;
  return h("input", { type: numeric ? "number" : "text", name, value: String(value) });
}

function settingRow([id, config]: [string, SettingConfig]): HTMLElement {
  const hint = h("p", { class: "host-note" }, label(config.hint ?? ""));
  return h("div", {}, h("label", {}, label(config.name ?? id), control(id, config)), hint);
}

function menuRow([id, menu]: [string, MenuConfig]): HTMLElement {
  const open = button(label(menu.label), () => new menu.type().render({ force: true }), {
    "data-key": id,
  });
  const hint = h("p", { class: "host-note" }, label(menu.hint ?? ""));
  return h("div", {}, h("div", { class: "host-row" }, label(menu.name), open), hint);
}

async function save(
  _event: Event,
  _form: HTMLFormElement,
  { object }: FormDataExtended,
): Promise<void> {
  const changed = Object.entries(object).filter(
    ([id, value]) => String(readSetting(id)) !== String(value),
  );
  for (const [id, value] of changed) await writeSetting(id, value);
  if (!changed.some(([id]) => settings.settings.get(id)?.requiresReload)) return;
  const question = { window: { title: say("Reload") }, content: `<p>${say("ReloadQuestion")}</p>` };
  void DialogV2.confirm(question).then((yes) => yes && location.reload());
}

export class SettingsWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: { title: "PLAYGROUND.Settings" },
    position: { width: 540 },
    form: { handler: save, closeOnSubmit: true },
  };

  protected override _renderHTML(): Promise<HTMLElement> {
    const { isGM } = currentUser();
    const menus = [...settings.menus].filter(([, menu]) => isGM || !menu.restricted);
    const shown = [...settings.settings].filter(
      ([, { config, scope }]) => config && (isGM || scope !== "world"),
    );
    const submit = h("button", { type: "submit" }, say("Save"));
    return Promise.resolve(
      h("div", { class: "host-form" }, ...menus.map(menuRow), ...shown.map(settingRow), submit),
    );
  }
}
