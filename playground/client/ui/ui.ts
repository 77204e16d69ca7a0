/** `ui`. As in Foundry, its applications are made just before `ready`, and the sidebar is drawn after it. */
import type { CombatTracker } from "../apps/tracker";
import { strict } from "../strict";
import type { ChatLog } from "./chat";
import { notifications } from "./notifications";
import type { SceneControls } from "./scene-controls";
import type { sidebar } from "./sidebar";

export const ui = strict("ui", {
  get notifications(): typeof notifications {
    return notifications;
  },
  sidebar: undefined as typeof sidebar | undefined,
  chat: undefined as ChatLog | undefined,
  combat: undefined as CombatTracker | undefined,
  controls: undefined as SceneControls | undefined,
});
