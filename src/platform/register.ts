import { SystemActor, SystemItem, SystemToken, watchDocuments } from "./actors/documents";
import { registerStatuses } from "./actors/statuses";
import { configOf, offerOnly, registerRolls } from "./adapter";
import { watchPresses } from "./apps/focus";
import { CardModel } from "./cards/card-model";
import { resume } from "./cards/history";
import { refreshLiveCards, SystemMessage } from "./cards/message";
import { NoticeCard } from "./cards/notice";
import { SystemCombat, SystemCombatant } from "./combat/documents";
import { watchCombats } from "./combat/ending";
import { CombatantModel, CombatModel } from "./combat/models";
import { SystemTracker } from "./combat/tracker";
import { join } from "./combat/turns";
import { execute } from "./commands/command";
import { enqueue, onTakingLead, startLeader } from "./commands/leader";
import { startRelay } from "./commands/relay";
import { registerTemplates } from "./handlebars";
import { registerHotbar } from "./hotbar";
import { explained } from "./i18n";
import { registerKeybindings } from "./keybindings";
import { registerLinks } from "./links";
import { registerMigrations } from "./migrations/runner";
import { actorsInPlay, modelsIn } from "./models/lookup";
import { watch } from "./redraw";
import { rulesets, worldRuleset, type Ruleset } from "./ruleset";
import { registerWelcome, WelcomeCard } from "./welcome/welcome";
import { SelfCheckWindow } from "./self-check/window";
import { registerMenu, registerSettings } from "./settings";

function registerDocuments(): void {
  const documents = [
    ["Actor", SystemActor, Object.assign({}, ...rulesets.map(({ actors }) => actors))],
    ["Item", SystemItem, Object.assign({}, ...rulesets.map(({ items }) => items))],
    [
      "ChatMessage",
      SystemMessage,
      Object.assign({ notice: NoticeCard, welcome: WelcomeCard }, ...rulesets.map(({ cards }) => cards)),
    ],
    ["Combat", SystemCombat, { base: CombatModel }],
    ["Combatant", SystemCombatant, { base: CombatantModel }],
  ] as const;
  for (const [name, documentClass, models] of documents) {
    configOf(name).documentClass = documentClass;
    Object.assign(configOf(name).dataModels, models);
  }
  configOf("Token").documentClass = SystemToken;
  offerOnly(SystemActor, () => Object.keys(worldRuleset().actors));
  offerOnly(SystemItem, () => Object.keys(worldRuleset().items));
  registerRolls(rulesets.flatMap(({ rolls }) => rolls));
  CONFIG.ui.combat = SystemTracker;
}

/** Finishes the plans that a closed tab left half written. */
async function resumePlans(cards: CardModel[]): Promise<void> {
  for (const card of cards) if (card.pending) await explained(() => resume(card));
}

async function catchUp(): Promise<void> {
  await enqueue(async () => {
    await resumePlans(modelsIn(game.messages, CardModel));
    for (const actor of actorsInPlay()) if (actor instanceof SystemActor) await actor.reconcileStatuses();
  });
  for (const { uuid } of game.combats) await join({ combat: uuid });
}

/** Registers the platform and the rulesets. `api` is what macros get besides each ruleset's own functions. */
export function registerSystem(all: Ruleset[], api: object): void {
  rulesets.push(...all);
  Hooks.once("init", () => {
    registerSettings();
    registerDocuments();
    registerStatuses();
    registerTemplates();
    registerKeybindings();
    registerHotbar();
    registerLinks();
    registerMigrations();
    registerMenu("selfCheck", SelfCheckWindow);
    onTakingLead(catchUp);
    registerWelcome();
    for (const ruleset of rulesets) ruleset.register();
    Object.assign(game.system, { api: { ...api, ...Object.fromEntries(rulesets.map(({ id, api }) => [id, api])) } });
  });
  Hooks.once("ready", () => {
    watchDocuments();
    watchCombats();
    watchPresses();
    watch(() => void ui.combat?.render());
    watch(refreshLiveCards);
    startRelay(execute);
    startLeader();
    const ownCards = game.users.activeGM
      ? []
      : modelsIn(game.messages, CardModel).filter(({ parent }) => parent.isAuthor);
    void enqueue(() => resumePlans(ownCards));
  });
}
