/** An evening as text: the table that it starts from, and what each user did. */
import type { UserKey } from "../../playground/shared/protocol";

export interface Setting {
  /** The name of a seed, or of a file in `tests/saved-worlds/`. */
  world: string;
  /** False leaves out a seed's scene. */
  map: boolean;
  generation: 13 | 14;
  /** The language of each user. Only the GM is connected at first. */
  languages: Partial<Record<UserKey, string>>;
  lag: number;
  /** True keeps the defaults with which hits apply themselves and turns pass by themselves. */
  automation?: boolean;
}

/** A step names things as its user reads them, never by id, so that it still means something once other steps are cut. */
export interface Step {
  /** Its number in the evening that first played it. It names the cards that it posts, and with `dice` seeds its dice. */
  n: number;
  user: UserKey;
  /** `foundry`, `tracker`, `card <n>` or a window's title. `card`, `sheet` and `window` mean the latest with this control. */
  in: string;
  /** The name of a control, a field or one of Foundry's acts. */
  do: string;
  /** Its label or a part of it, and its rank among those with the same one. */
  on?: string;
  nth?: number;
  /** What is typed or chosen, or where a drag ends. */
  value?: string;
  dice?: number;
}

export interface Script {
  setting: Setting;
  steps: Step[];
}

/** JSON, with a line for each step. */
export function scriptText({ setting, steps }: Script): string {
  const lines = steps.map((step) => `    ${JSON.stringify(step)}`).join(",\n");
  return `{\n  "setting": ${JSON.stringify(setting)},\n  "steps": [\n${lines}\n  ]\n}\n`;
}
