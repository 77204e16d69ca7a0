import { SYSTEM_ID } from "../core/system";
import { hooks } from "../foundry/adapter";
import { press } from "./controls";

/** A button among the token tools. A group of our own would take the user off the tokens that they select and target. */
export interface SceneTool {
  /** The control that it presses. */
  control: string;
  /** A language key. */
  title: string;
  /** Font Awesome classes. */
  icon: string;
}

type SceneControls = Record<string, { tools: Record<string, object> } | undefined>;

export const toolName = ({ control }: SceneTool): string =>
  `${SYSTEM_ID}-${control.replace(".", "-")}`;

/** The tracker also holds the exal, and the same tools for a world with no scene. */
export const TRACKER_TOOL: SceneTool = {
  control: "popOutTracker",
  title: "BM.Tracker.popOut",
  icon: "fa-solid fa-swords",
};

export function registerGmTools(rulesetTools: readonly SceneTool[]): void {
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
