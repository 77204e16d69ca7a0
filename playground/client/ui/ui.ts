import type { CombatTracker } from "../apps/tracker.ts";
import { strict } from "../strict.ts";
import { chat } from "./chat.ts";
import { notifications } from "./notifications.ts";

export const ui = strict("ui", {
  get notifications(): typeof notifications {
    return notifications;
  },
  get chat(): typeof chat {
    return chat;
  },
  combat: undefined as CombatTracker | undefined,
});
