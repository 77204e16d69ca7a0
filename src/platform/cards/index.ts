import type { Feature } from "../feature";
import { NoticeCard } from "./notice";
import { answerOwed, showChatControl } from "./owed";
import { registerCardShortcuts } from "./shortcuts";
import { undo, undoSteps } from "./undo";

export const cards: Feature = {
  cards: { notice: NoticeCard },
  commands: [undoSteps],
  controls: [answerOwed, showChatControl, undo],
  register: registerCardShortcuts,
};
