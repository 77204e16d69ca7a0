import type { CombatTracker } from "../apps/tracker";
import { strict } from "../strict";
import { chat } from "./chat";
import { notifications } from "./notifications";

export const ui = strict("ui", {
  get notifications(): typeof notifications {
    return notifications;
  },
  get chat(): typeof chat {
    return chat;
  },
  combat: undefined as CombatTracker | undefined,
});
