import { asData } from "../../shared/data";
import { userIdOf } from "../../shared/protocol";
import { dropLine, socket } from "../connection";
import { DICE_SETTING } from "../dice/resolver";
import { say } from "../i18n";
import { CHOICES, session } from "../session";
import { readSetting, writeSetting } from "../settings";
import { manifest, watch, world } from "../world";
import { button, byId, fill, h, select } from "./dom";
import { SettingsWindow } from "./settings-window";

function addressWith(name: string, value: string): string {
  const query = new URLSearchParams(location.search);
  query.set(name, value);
  return `?${query.toString()}`;
}

function switcher(name: "lang" | "theme" | "generation"): HTMLElement {
  const options = CHOICES[name].map((value): [string, string] => [value, say(`Choice.${value}`)]);
  const menu = select(options, String(session[name]), { "aria-label": say(`Switch.${name}`) });
  menu.addEventListener("change", () => location.assign(addressWith(name, menu.value)));
  return menu;
}

const USUAL_LAGS = [0, 50, 150, 500];

function lagSwitcher(): HTMLElement {
  const lags = [...new Set([...USUAL_LAGS, session.lag])].sort((a, b) => a - b);
  const options = lags.map((lag): [string, string] => [
    String(lag),
    lag ? say("Lag", { lag }) : say("NoLag"),
  ]);
  const menu = select(options, String(session.lag), { "aria-label": say("Switch.lag") });
  menu.addEventListener("change", () => location.assign(addressWith("lag", menu.value)));
  return menu;
}

/** Its first second goes unnoticed, so that what is done then is lost. */
const OUTAGE = { duration: 4000, unnoticed: 1000 };

function dropButton(): HTMLElement {
  const drop = (): void => {
    element.disabled = true;
    dropLine(OUTAGE);
  };
  const element = button(say("DropLine"), drop, { title: say("DropLineHint") });
  socket.on("connect", () => (element.disabled = false));
  return element;
}

function diceSwitcher(): HTMLElement {
  const options: [string, string][] = [
    ["", say("DigitalDice")],
    ["manual", say("RealDice")],
  ];
  const chosen = asData(readSetting(DICE_SETTING)).default === "manual" ? "manual" : "";
  const menu = select(options, chosen, { "aria-label": say("Switch.dice") });
  menu.addEventListener("change", () => void writeSetting(DICE_SETTING, { default: menu.value }));
  return menu;
}

function userLink(key: string): HTMLElement {
  const user = world.User.get(userIdOf(key));
  const attributes = { href: addressWith("user", key), target: "_blank", title: say("OpenAs") };
  const state = {
    class: user?.active ? "online" : null,
    "aria-current": key === session.user && "true",
  };
  return h("a", { ...attributes, ...state }, user?.name);
}

/** The conditions under which to try the system, folded away from a newcomer. */
function trials(): HTMLElement {
  const controls = [switcher("generation"), diceSwitcher(), lagSwitcher(), dropButton()];
  return h("details", {}, h("summary", {}, say("Trials")), h("div", {}, ...controls));
}

export function drawTopBar(): void {
  const users = h("nav", { "aria-label": say("Switch.user") });
  const settings = new SettingsWindow();
  fill(
    byId("top-bar"),
    h("h1", {}, manifest.title),
    h("span", { class: "host-note" }, say("Tagline")),
    users,
    switcher("lang"),
    switcher("theme"),
    trials(),
    button(say("Settings"), () => settings.render({ force: true }), { id: "open-settings" }),
  );
  watch(["presence", "User"], () => fill(users, ...CHOICES.user.map(userLink)));
}
