import type { Data } from "../../shared/data";

type Control = HTMLInputElement;

function valueOf(control: Control): unknown {
  const { type, value, dataset } = control;
  if (type === "checkbox")
    return control.hasAttribute("value") ? (control.checked ? value : null) : control.checked;
  const dtype = dataset.dtype ?? (type === "number" || type === "range" ? "Number" : "String");
  if (dtype === "Number") return value.trim() === "" ? null : Number(value);
  return dtype === "Boolean" ? value === "true" : value;
}

/** Reads a form's enabled controls into a flat object. A repeated name gives an array. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const controls = [...form.elements].filter((element) =>
      element.matches("[name]:not(button, fieldset, :disabled)"),
    );
    const values = new Map<string, unknown[]>();
    for (const control of controls as Control[]) {
      if (control.type === "radio" && !control.checked) continue;
      const name = control.getAttribute("name") ?? "";
      values.set(name, [...(values.get(name) ?? []), valueOf(control)]);
    }
    for (const [name, list] of values)
      if (name) this.object[name] = list.length > 1 ? list : list[0];
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
  }
}
