/** `ui.controls`: the tools at the left of the board, which a system adds to in `getSceneControlButtons`. */
import type { Data } from "../../shared/data";
import { ApplicationV2 } from "../apps/application";
import type { RenderOptions } from "../apps/options";
import { canvas } from "../canvas";
import { Hooks } from "../hooks";
import { label, say } from "../i18n";
import { isV14 } from "../session";
import { button, glyph, h, named } from "./dom";
import { notifications } from "./notifications";

interface Entry {
  name: string;
  title: string;
  /** CSS classes. */
  icon: string;
  order?: number;
  visible?: boolean;
  onChange?(event: Event, active: boolean): unknown;
}

interface Tool extends Entry {
  button?: boolean;
  toggle?: boolean;
  active?: boolean;
}

interface Control extends Entry {
  tools: Record<string, Tool>;
  activeTool?: string;
}

const HOST_ICONS: Record<string, string> = {
  tokens: "mystery-man",
  select: "select",
  target: "target",
  "fa-solid fa-swords": "combat",
  "fa-solid fa-users": "group",
  "fa-solid fa-dice": "dice-target",
  "fa-solid fa-droplet": "drop",
  "fa-solid fa-user-plus": "mystery-man",
  "fa-solid fa-scale-balanced": "scales",
  "fa-solid fa-chart-simple": "chart",
  "fa-solid fa-book-open": "book",
};

function coreControls(): Record<string, Control> {
  const entry = (name: string, order: number): Entry => ({
    name,
    order,
    title: `PLAYGROUND.Control.${name}`,
    icon: "",
  });
  const tools = { select: entry("select", 1), target: entry("target", 2) };
  return { tokens: { ...entry("tokens", 1), tools, activeTool: "select" } };
}

const shown = <T extends Entry>(entries: Record<string, T>): T[] =>
  Object.values(entries)
    .filter(({ visible }) => visible !== false)
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));

/** Font Awesome is not here, so one of the host's icons, or else the start of the title, stands for it. */
function entryButton(
  kind: string,
  entry: Entry,
  pressed: boolean | null,
  run: (event: Event) => void,
): HTMLElement {
  const title = label(entry.title);
  const hostIcon = HOST_ICONS[entry.icon || entry.name];
  const content = hostIcon ? glyph(hostIcon) : /\bfa-/.test(entry.icon) && title.slice(0, 2);
  const attributes = {
    class: `control ui-control icon ${entry.icon}`,
    [`data-${kind}`]: entry.name,
  };
  return button(content, run, {
    ...attributes,
    "aria-pressed": pressed?.toString(),
    ...named(title),
  });
}

export class SceneControls extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "scene-controls",
    tag: "aside",
    window: { frame: false },
  };
  controls: Record<string, Control> = {};
  #chosen = "tokens";

  get control(): Control | undefined {
    return this.controls[this.#chosen];
  }

  get tool(): Tool | undefined {
    return this.control?.tools[this.control.activeTool ?? ""];
  }

  /** The hook runs once, before `ready`, and again only on a render with `reset`. */
  protected override _configureRenderOptions(options: RenderOptions): void {
    if (!options.isFirstRender && !options.reset) return;
    this.controls = coreControls();
    Hooks.callAll("getSceneControlButtons", this.controls);
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    const controls = shown(this.controls).map((control) =>
      entryButton("control", control, control === this.control, (event) =>
        this.#choose(control, event),
      ),
    );
    const tools = shown(this.control?.tools ?? {}).map((tool) => {
      const pressed = tool.toggle ? tool.active === true : tool === this.tool;
      return entryButton("tool", tool, tool.button ? null : pressed, (event) =>
        this.#use(tool, event),
      );
    });
    return Promise.resolve(h("div", {}, h("div", {}, ...controls), h("div", {}, ...tools)));
  }

  #choose(control: Control, event: Event): void {
    if (!isV14 && !control.tools[control.activeTool ?? ""])
      throw new Error(`In v13, the control "${control.name}" needs an activeTool`);
    this.#chosen = control.name;
    control.onChange?.(event, true);
    void this.render();
  }

  /** With no scene, no tool answers. */
  #use(tool: Tool, event: Event): void {
    if (!canvas.ready) return notifications.warn(say("NoScene"));
    if ((tool.button || tool.toggle) && !tool.onChange)
      throw new Error(`The tool "${tool.name}" has no onChange`);
    if (tool.toggle) tool.active = !tool.active;
    else if (!tool.button && this.control) this.control.activeTool = tool.name;
    tool.onChange?.(event, !tool.toggle || tool.active === true);
    if (!tool.button) void this.render();
  }
}
