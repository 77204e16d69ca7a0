import { SYSTEM_ID } from "../core/system";
import { hooks } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { press } from "./controls";

/** A button among the token tools. A group of our own would take the user off the tokens that they select and target. */
export interface SceneTool {
  /** The control that it presses. */
  control: string;
  /** A language key. */
  title: string;
  /** Font Awesome classes. */
  icon: string;
  /** Whether the button is also at the top of the list of actors. */
  inActorList?: boolean;
}

type SceneControls = Record<string, { tools: Record<string, object> } | undefined>;

export type ListButton = Pick<SceneTool, "control" | "title">;

export const toolName = ({ control }: ListButton): string =>
  `${SYSTEM_ID}-${control.replace(".", "-")}`;

/** The tracker also holds the exal, and the same tools for a world with no scene. */
export const TRACKER_TOOL: SceneTool = {
  control: "popOutTracker",
  title: "BM.Tracker.popOut",
  icon: "fa-solid fa-swords",
};

export function addToActorList(list: HTMLElement, tool: ListButton): void {
  const name = toolName(tool);
  if (list.querySelector(`.${name}`)) return;
  const button = list.ownerDocument.createElement("button");
  Object.assign(button, { type: "button", className: name, textContent: t(tool.title) });
  button.addEventListener("click", () => void press(tool.control, {}));
  list.querySelector(".header-actions")?.append(button);
}

export function registerGmTools(rulesetTools: readonly SceneTool[]): void {
  hooks().on("renderActorDirectory", (_directory: object, list: HTMLElement) => {
    if (!game.user.isGM) return;
    for (const tool of rulesetTools) if (tool.inActorList) addToActorList(list, tool);
  });
  hooks().on("getSceneControlButtons", ({ tokens }: SceneControls) => {
    if (!tokens || !game.user.isGM) return;
    for (const tool of [TRACKER_TOOL, ...rulesetTools]) {
      const name = toolName(tool);
      tokens.tools[name] = {
        name,
        title: tool.title,
        icon: tool.icon,
        order: Object.keys(tokens.tools).length + 1,
        button: true,
        onChange: () => void press(tool.control, {}),
      };
    }
  });
}
