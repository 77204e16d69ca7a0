/** The window around an application: its header, place and stacking. */
import { say } from "../i18n";
import { isV14 } from "../session";
import { closest, followPointer, h } from "../ui/dom";
import type { AppOptions, Position } from "./options";

let topLayer = 100;

export function raise(element: HTMLElement): void {
  if (element.style.zIndex !== String(topLayer)) element.style.zIndex = String(++topLayer);
}

function headerControl(action: string, sign: string, text: string): HTMLElement {
  return h(
    "button",
    {
      type: "button",
      class: "header-control",
      "data-action": action,
      "aria-label": text,
      title: text,
    },
    sign,
  );
}

export function buildFrame(element: HTMLElement, { window }: AppOptions): HTMLElement {
  const header = h(
    "header",
    { class: "window-header" },
    h("h1", { class: "window-title" }),
    isV14 && headerControl("detach", "↗", say("Detach")),
    isV14 && headerControl("attach", "↙", say("Attach")),
    headerControl("close", "×", say("Close")),
  );
  const content = h("section", {
    class: ["window-content", ...(window.contentClasses ?? [])].join(" "),
  });
  element.classList.add("application");
  element.classList.toggle("resizable", window.resizable === true);
  element.append(header, content);
  element.addEventListener("pointerdown", () => raise(element), { capture: true });
  header.addEventListener("pointerdown", (press) => {
    if (closest(press, "button")) return;
    const { offsetLeft, offsetTop } = element;
    followPointer(press, (x, y) => place(element, { left: offsetLeft + x, top: offsetTop + y }));
  });
  return content;
}

export function resize(element: HTMLElement, { width, height }: Position): void {
  if (width) element.style.width = width === "auto" ? "" : `${width}px`;
  if (height) element.style.height = height === "auto" ? "" : `${height}px`;
}

/** Without a place of its own, a window is centred on the board, clear of the sidebar and its pop-outs. */
export function place(element: HTMLElement, { left, top }: Position): void {
  const { offsetWidth: width, offsetHeight: height } = element;
  const page = element.ownerDocument;
  const { innerWidth, innerHeight } = page.defaultView ?? window;
  const area = (page.getElementById("board") ?? page.body).getBoundingClientRect();
  const x = left ?? Math.min(area.left + (area.width - width) / 2, area.right - width - 4);
  const y = top ?? Math.max(area.top + 4, area.top + (area.height - height) / 2);
  element.style.left = `${Math.round(Math.max(0, Math.min(x, innerWidth - width)))}px`;
  element.style.top = `${Math.round(Math.max(0, Math.min(y, innerHeight - height)))}px`;
}
