import { followClock } from "./actors/clock";
import {
  defaultImages,
  SystemActor,
  SystemItem,
  SystemToken,
  watchDocuments,
} from "./actors/documents";
import { registerStatuses } from "./actors/statuses";
import { CardModel } from "./cards/card-model";
import { resume } from "./cards/history";
import { refreshLiveCards, SystemMessage } from "./cards/message";
import { NoticeCard } from "./cards/notice";
import { SystemCombat, SystemCombatant } from "./combat/documents";
import { watchCombats } from "./combat/ending";
import { CombatantModel, CombatModel, rulesetCombatantFields } from "./combat/models";
import { SystemTracker } from "./combat/tracker";
import { join } from "./combat/turns";
import { execute } from "./commands/command";
import { enqueue, onTakingLead, startLeader } from "./commands/leader";
import { startRelay } from "./commands/relay";
import { configOf, offerOnly, registerRolls } from "./foundry/adapter";
import { registerTemplates } from "./foundry/handlebars";
import { notifyOnRefusal } from "./foundry/i18n";
import { registerSettings } from "./foundry/settings";
import { registerMigrations } from "./migrations/runner";
import { actorsInPlay, modelsIn } from "./models/lookup";
import { rulesets, worldRuleset, type Ruleset } from "./ruleset";
import { watchPresses } from "./ui/focus";
import { registerHotbar } from "./ui/hotbar";
import { registerKeybindings } from "./ui/keybindings";
import { registerLinks } from "./ui/links";
import { registerWindowMenu } from "./ui/menus";
import { watch } from "./ui/redraw";
import { registerWelcome, WelcomeCard } from "./welcome/welcome";

function registerDocuments(): void {
  const documents = [
    ["Actor", SystemActor, Object.assign({}, ...rulesets.map(({ actors }) => actors))],
    ["Item", SystemItem, Object.assign({}, ...rulesets.map(({ items }) => items))],
    [
      "ChatMessage",
      SystemMessage,
      Object.assign(
        { notice: NoticeCard, welcome: WelcomeCard },
        ...rulesets.map(({ cards }) => cards),
      ),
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
  for (const card of cards) if (card.pending) await notifyOnRefusal(() => resume(card));
}

async function catchUp(): Promise<void> {
  await enqueue(async () => {
    await resumePlans(modelsIn(game.messages, CardModel));
    for (const actor of actorsInPlay())
      if (actor instanceof SystemActor) await actor.reconcileStatuses();
  });
  for (const { uuid } of game.combats) await join({ combat: uuid });
}

/** Registers the platform and the rulesets. `api` is what macros get besides each ruleset's own functions. */
export function registerSystem(all: Ruleset[], api: object): void {
  rulesets.push(...all);
  for (const ruleset of all) Object.assign(rulesetCombatantFields, ruleset.combatantFields);
  Hooks.once("init", () => {
    registerSettings();
    registerDocuments();
    registerStatuses();
    registerTemplates();
    registerKeybindings();
    registerHotbar();
    registerLinks();
    registerMigrations();
    registerWindowMenu("selfCheck", async () => {
      const { SelfCheckWindow } = await import("./self-check/window");
      await SelfCheckWindow.open();
    });
    onTakingLead(catchUp);
    registerWelcome();
    for (const ruleset of rulesets) {
      Object.assign(defaultImages, ruleset.defaultImages);
      ruleset.register();
    }
    const { clock } = worldRuleset();
    if (clock) followClock(clock);
    Object.assign(game.system, {
      api: { ...api, ...Object.fromEntries(rulesets.map(({ id, api }) => [id, api])) },
    });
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
