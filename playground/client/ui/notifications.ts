import type { Data } from "../../shared/data";
import { i18n } from "../i18n";
import { strict } from "../strict";
import { byId, html } from "./dom";

interface NoticeOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  console?: boolean;
}

const LIFETIME = 6000;

/** The message is HTML, so a name in it must be escaped by the caller. */
function notify(
  kind: "info" | "warning" | "error",
  message: string,
  options: NoticeOptions = {},
): void {
  const text =
    options.localize || options.format ? i18n.format(message, options.format) : String(message);
  const notice = html("div", { class: `notification ${kind}` }, text);
  byId("notifications").prepend(notice);
  if (!options.permanent) setTimeout(() => notice.remove(), LIFETIME);
  if (kind === "error" && options.console !== false) console.error(text);
}

export const notifications = strict("ui.notifications", {
  info: (message: string, options?: NoticeOptions): void => notify("info", message, options),
  warn: (message: string, options?: NoticeOptions): void => notify("warning", message, options),
  error: (message: string, options?: NoticeOptions): void => notify("error", message, options),
});
