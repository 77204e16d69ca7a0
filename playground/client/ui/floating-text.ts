import { session } from "../session";
import { byId, h } from "./dom";

interface TextStyle {
  fill?: string | number;
  fontSize?: number;
  duration?: number;
}

export async function floatText(
  { x, y }: { x: number; y: number },
  text: string,
  style: TextStyle = {},
): Promise<void> {
  const { fill = "white", fontSize = 28, duration = 2000 } = style;
  const color = typeof fill === "number" ? `#${fill.toString(16).padStart(6, "0")}` : fill;
  const element = h("span", { class: "floating-text", "aria-hidden": "true" }, text);
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, color, fontSize: `${fontSize}px` });
  byId("floating-texts").append(element);
  const rise = { translate: ["-50% -50%", "-50% -250%"], opacity: [1, 1, 0] };
  if (session.motion) await element.animate(rise, duration).finished;
  else await new Promise((resolve) => setTimeout(resolve, duration));
  element.remove();
}
