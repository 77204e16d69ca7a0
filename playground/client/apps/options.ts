/** An application's options, merged down its line of classes. */
import { isData, type Data } from "../../shared/data";
import type { FormDataExtended } from "./form-data";

export type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormConfig {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface Position {
  width?: number | "auto";
  height?: number | "auto";
  left?: number;
  top?: number;
}

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: { frame: boolean; title: string; resizable?: boolean; contentClasses?: string[] };
  position: Position;
  form: FormConfig;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons?: number[] }>;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
}

/** Objects merge, arrays add up, and anything else replaces. */
function combine(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const current = target[key];
    if (Array.isArray(value))
      target[key] = [
        ...(Array.isArray(current) ? (current as unknown[]) : []),
        ...(value as unknown[]),
      ];
    else target[key] = isData(value) ? combine(isData(current) ? current : {}, value) : value;
  }
  return target;
}

export function inheritOptions(Class: object, given: Data): AppOptions {
  const layers = [given];
  for (let level: unknown = Class; level; level = Object.getPrototypeOf(level)) {
    if (Object.hasOwn(level, "DEFAULT_OPTIONS"))
      layers.unshift((level as { DEFAULT_OPTIONS: Data }).DEFAULT_OPTIONS);
  }
  return layers.reduce(combine, {}) as AppOptions;
}
