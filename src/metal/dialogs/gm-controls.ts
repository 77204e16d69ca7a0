/* The GM's buttons. Their windows are seldom used, so their code loads on demand. */
import * as v from "valibot";
import { defineControl } from "../../platform/ui/controls";
import type { SceneTool } from "../../platform/ui/scene-controls";
import { party } from "../models/character";

export async function showPartyPanel(): Promise<void> {
  const { PartyPanel } = await import("./party-panel");
  await PartyPanel.open();
}

export async function showGmScreen(): Promise<void> {
  const { GmScreen } = await import("./gm-screen");
  await GmScreen.open();
}

/** With no actor, the world's lines. */
export async function showCounterLines(actor?: string): Promise<void> {
  const { promptLines } = await import("./counter-lines");
  await promptLines(actor);
}

const oneOrAll = { actor: v.optional(v.string()) };
const actorOrParty = (actor?: string): string[] =>
  actor ? [actor] : party().map(({ uuid }) => uuid);

export const openParty = defineControl("metal.party", {}, showPartyPanel);

export const openScreen = defineControl("metal.screen", {}, showGmScreen);

export const openLines = defineControl("metal.lines", { actor: v.string() }, ({ actor }) =>
  showCounterLines(actor),
);

export const openRest = defineControl("metal.openRest", oneOrAll, async ({ actor }) => {
  const { promptRest } = await import("./gm-forms");
  await promptRest(() => actorOrParty(actor));
});

export const quickFigurant = defineControl("metal.quickFigurant", {}, async () => {
  const { openFigurantImport } = await import("./figurant-import");
  await openFigurantImport();
});

export const copyAsLine = defineControl(
  "metal.copyFigurant",
  { actor: v.string() },
  async ({ actor }) => {
    const { copyFigurant } = await import("./figurant-import");
    await copyFigurant(actor);
  },
);

export const openForecast = defineControl("metal.forecast", {}, async () => {
  const { ForecastWindow } = await import("./forecast-window");
  await ForecastWindow.open();
});

export const openRequest = defineControl("metal.openRequest", {}, async () => {
  const { promptRequest } = await import("./request-forms");
  await promptRequest();
});

export const openOpposed = defineControl("metal.openOpposed", {}, async () => {
  const { promptOpposed } = await import("./request-forms");
  await promptOpposed();
});

export const openDamage = defineControl("metal.openDamage", {}, async () => {
  const { promptDamage } = await import("./gm-forms");
  await promptDamage();
});

export const openAmend = defineControl(
  "metal.openAmend",
  { card: v.string(), test: v.string() },
  async ({ card, test }) => {
    const { promptAmendment } = await import("./gm-forms");
    await promptAmendment(card, test);
  },
);

/** Those at the foot of the tracker, again in the scene controls. */
export const gmTools: SceneTool[] = [
  { control: openParty.name, title: "BM.Menu.party.name", icon: "fa-solid fa-users" },
  { control: openRequest.name, title: "BM.Tool.request", icon: "fa-solid fa-dice" },
  { control: openOpposed.name, title: "BM.Opposed.title", icon: "fa-solid fa-scale-balanced" },
  { control: openDamage.name, title: "BM.Tool.damage", icon: "fa-solid fa-droplet" },
  {
    control: quickFigurant.name,
    title: "BM.Tool.figurant",
    icon: "fa-solid fa-user-plus",
    inActorList: true,
  },
  { control: openForecast.name, title: "BM.Forecast.title", icon: "fa-solid fa-chart-simple" },
  { control: openScreen.name, title: "BM.Menu.screen.name", icon: "fa-solid fa-book-open" },
];
