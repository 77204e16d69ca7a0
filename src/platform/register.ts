import { actors } from "./actors";
import { registerBars } from "./actors/bars";
import { SystemActor, SystemItem, SystemToken } from "./actors/documents";
import { actorsInPlay } from "./actors/in-play";
import { numberNewTokens } from "./actors/numbering";
import { noteStatusesOutdated, registerStatuses } from "./actors/statuses";
import { watchDocuments } from "./actors/watch";
import { cards } from "./cards";
import { registerStagings } from "./cards/drama";
import { placeCardsFirst, SystemMessage } from "./cards/message";
import { watchOwed } from "./cards/owed";
import { watchChatOrder } from "./cards/chat-order";
import { noteSettingChanged, refreshLiveCards } from "./cards/recent";
import { chronicle } from "./chronicle";
import { registerClosing } from "./chronicle/closing";
import { registerRetellings } from "./chronicle/retold";
import { combat } from "./combat";
import { advanceWhenSettled } from "./combat/auto-advance";
import { SystemCombat, SystemCombatant } from "./combat/documents";
import { CombatantModel, CombatModel, rulesetCombatantFields } from "./combat/models";
import { popOutForFights } from "./combat/pop-out";
import { reconcileCombats, watchCombats } from "./combat/reconcile";
import { registerCombatRules } from "./combat/ruleset";
import { SystemTracker } from "./combat/tracker";
import { effects } from "./effects";
import { encounters } from "./encounters";
import { registerEncounterRules } from "./encounters/ruleset";
import { registerCommands } from "./engine/commands/command";
import { requireOpenGates } from "./engine/commands/registry";
import { enqueue, leasedStore, onTakingLead, startLeader } from "./engine/relay/leader";
import { advertiseListeners } from "./engine/relay/leader-hooks";
import { followOutsideWrites } from "./engine/relay/outside-writes";
import { resumeUnanswered, startRelay } from "./engine/relay/sending";
import { watchConnection } from "./engine/store/connection";
import { watchCards } from "./engine/store/document-store";
import { watchUpdates } from "./engine/store/tab-store";
import { finishPlans } from "./engine/transactions/finishing";
import { combineFeatures, type Feature } from "./feature";
import { configOf, offerOnly, registerRolls, type Documents } from "./foundry/adapter";
import { registerTemplates } from "./foundry/handlebars";
import { notifyOnRefusal } from "./foundry/i18n";
import { onDemand } from "./foundry/on-demand";
import { registerSettings } from "./foundry/settings";
import { giving } from "./giving";
import { actorImport } from "./import";
import { registerMigrations } from "./migrations";
import { offeredItemTypes, rulesets, worldRuleset } from "./models/rulesets";
import { packs } from "./packs";
import type { Ruleset } from "./ruleset";
import { secrecy } from "./secrecy";
import { sheets } from "./sheets";
import { targeting } from "./targeting";
import { watchTargets } from "./targeting/targets";
import { time } from "./time";
import { followClock } from "./time/clock";
import { registerControls } from "./ui/controls";
import { registerHotbar } from "./ui/hotbar";
import { registerLinks } from "./ui/links";
import { registerWindowMenu } from "./ui/menus";
import { redraw, watch } from "./ui/redraw";
import { registerGmTools } from "./ui/scene-controls";
import { welcome } from "./welcome";
import { registerDemoSteps } from "./welcome/steps";

const PLATFORM_FEATURES = [
  actors,
  effects,
  cards,
  secrecy,
  sheets,
  combat,
  targeting,
  giving,
  time,
  actorImport,
  encounters,
  chronicle,
  welcome,
  packs,
];

function registerModels(name: keyof Documents, documentClass: object, models: object): void {
  const config = configOf(name);
  config.documentClass = documentClass;
  Object.assign(config.dataModels, models);
}

function registerDocuments({ actors, items, cards }: Required<Feature>): void {
  registerModels("Actor", SystemActor, actors);
  registerModels("Item", SystemItem, items);
  registerModels("ChatMessage", SystemMessage, cards);
  registerModels("Combat", SystemCombat, { base: CombatModel });
  registerModels("Combatant", SystemCombatant, { base: CombatantModel });
  configOf("Token").documentClass = SystemToken;
  offerOnly(SystemActor, () => Object.keys(worldRuleset().actors));
  offerOnly(SystemItem, offeredItemTypes);
  registerRolls(rulesets.flatMap((ruleset) => ruleset.rolls));
  CONFIG.ui.combat = SystemTracker;
}

function registerFeatures(features: Required<Feature>): void {
  const { commands, controls, bars, retold, dramatic, register } = features;
  registerCommands(commands);
  registerControls(commands.map(({ commandName, send }) => ({ name: commandName, press: send })));
  registerControls(controls);
  registerBars(bars);
  registerRetellings(retold);
  registerStagings(dramatic);
  register();
}

/** Finishes what a closed tab left half written, and what happened with no GM there to see it. */
async function catchUp(): Promise<void> {
  for (const actor of actorsInPlay()) noteStatusesOutdated(actor);
  await enqueue(async () => {
    requireOpenGates();
    await finishPlans(leasedStore);
    await leasedStore.writeDerived();
  });
  await reconcileCombats();
}

async function finishOwnPlans(): Promise<void> {
  requireOpenGates();
  await enqueue(() => finishPlans(leasedStore));
}

/** What only the world's own ruleset offers. */
function registerWorldRuleset(ruleset: Ruleset): void {
  const { clock, closing, demoSteps, gmTools, checks, offer } = ruleset;
  offer?.();
  registerLinks(combineFeatures([...PLATFORM_FEATURES, ruleset]).links);
  followClock(clock);
  registerClosing(closing);
  registerDemoSteps(demoSteps);
  registerGmTools(gmTools);
  registerWindowMenu("selfCheck", async () => {
    const { openSelfCheck } = await onDemand(() => import("./self-check/window"));
    await openSelfCheck(await onDemand(checks));
  });
}

function init(all: Ruleset[], api: object): void {
  registerSettings(
    all.map((ruleset) => ruleset.id),
    () => {
      noteSettingChanged();
      redraw();
    },
  );
  const features = combineFeatures([...PLATFORM_FEATURES, ...all]);
  registerDocuments(features);
  watchChatOrder();
  registerStatuses();
  registerTemplates();
  registerHotbar();
  registerMigrations(all.flatMap((ruleset) => ruleset.migrations));
  onTakingLead(catchUp);
  registerFeatures(features);
  for (const ruleset of all) if (ruleset === worldRuleset()) registerWorldRuleset(ruleset);
  const rulesetApis = Object.fromEntries(all.map((ruleset) => [ruleset.id, ruleset.api]));
  const rollClasses = all.flatMap((ruleset) => ruleset.rolls);
  const rolls = Object.fromEntries(rollClasses.map((Class) => [Class.name, Class]));
  Object.assign(game.system, { api: { ...api, ...rulesetApis, rolls } });
}

function ready(): void {
  watchDocuments();
  watchCombats();
  advanceWhenSettled();
  numberNewTokens();
  watchTargets();
  watch(() => void ui.combat?.render());
  watch(refreshLiveCards);
  watchCards();
  watchOwed(popOutForFights());
  watchUpdates();
  followOutsideWrites();
  watchConnection();
  startRelay();
  startLeader();
  resumeUnanswered();
  advertiseListeners();
  if (!game.users.activeGM) void notifyOnRefusal(finishOwnPlans);
}

/** Registers the platform and the rulesets. `api` is what macros get besides each ruleset's own functions. */
export function registerSystem(all: Ruleset[], api: object): void {
  for (const ruleset of all) {
    rulesets.push(ruleset);
    registerCombatRules(ruleset.id, ruleset.combat);
    registerEncounterRules(ruleset.id, ruleset.encounters);
    Object.assign(rulesetCombatantFields, ruleset.combatantFields);
  }
  placeCardsFirst();
  Hooks.once("init", () => init(all, api));
  Hooks.once("ready", ready);
}
