/** The core combat tracker. It redraws when a combat or a combatant changes, and never for an actor. */
import type { Data } from "../../shared/data";
import { CONFIG } from "../config";
import type { Combat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";
import { label } from "../i18n";
import { isV14 } from "../session";
import { closest } from "../ui/dom";
import { floatText } from "../ui/floating-text";
import { openMenu, type MenuEntry } from "../ui/menu";
import { currentUser, world } from "../world";
import { ApplicationV2 } from "./application";
import { HandlebarsApplicationMixin, type Part } from "./handlebars-mixin";
import type { RenderOptions } from "./options";

/** v13 has `name`, `condition` and `callback`; v14 has `label`, `visible` and `onClick`. */
interface ContextEntry {
  name?: string;
  label?: string;
  condition?: boolean | ((row: HTMLElement) => boolean);
  visible?: ContextEntry["condition"];
  callback?(row: HTMLElement): unknown;
  onClick?(event: Event, row: HTMLElement): unknown;
}

const COMBAT_CONTROLS = [
  "startCombat",
  "nextTurn",
  "previousTurn",
  "nextRound",
  "previousRound",
  "endCombat",
  "rollAll",
] as const;

const COMBATANT_CONTROLS: Record<string, (combatant: Combatant) => unknown> = {
  activateCombatant: ({ token }) => token?.object?.control(),
  pingCombatant: ({ token }) => token?.object && floatText(token.object.center, "◎"),
  toggleHidden: (combatant) => combatant.update({ hidden: !combatant.hidden }),
  rollInitiative: ({ parent, id }) => (parent as Combat).rollInitiative(id),
  async toggleDefeated(combatant) {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      active: defeated,
      overlay: true,
    });
  },
};

export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    tag: "section",
    classes: ["sidebar-tab", "combat-sidebar"],
    window: { frame: false },
    actions: {
      createCombat: () =>
        CONFIG.Combat.documentClass.create({ scene: world.Scene.viewed?.id, active: true }),
      cycleCombat: (_event: Event, { dataset }: HTMLElement) =>
        world.Combat.get(dataset.combatId)?.activate(),
    },
  };

  static override PARTS: Record<string, Part> = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  readonly popout = undefined;
  readonly isPopout = false;

  get viewed(): Combat | null {
    return world.Combat.viewed;
  }

  get combats(): Combat[] {
    return world.Combat.combats;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: currentUser() };
  }

  override async _preparePartContext(
    partId: string,
    context: Data,
    options: RenderOptions,
  ): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header" || partId === "footer")
      await this._prepareCombatContext(context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  protected _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const index = this.combats.findIndex((other) => other === combat);
    const combats = this.combats.map((other, rank) => ({
      id: other.id,
      label: rank + 1,
      active: other === combat,
    }));
    const neighbours = { previousId: combats[index - 1]?.id, nextId: combats[index + 1]?.id };
    Object.assign(context, {
      combat,
      combats,
      hasCombat: combat !== null,
      control: combat?.isOwner,
      ...neighbours,
    });
    return Promise.resolve();
  }

  protected async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns: Data[] = [];
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
    context.turns = turns;
  }

  protected _prepareTurnContext(
    combat: Combat,
    combatant: Combatant,
    index: number,
  ): Promise<Data> {
    const { id, name, img, initiative, hidden, isDefeated, isOwner } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"]
      .filter(Boolean)
      .join(" ");
    const icons = combatant.actor?.appliedEffects.filter(({ statuses }) => statuses.size > 0) ?? [];
    const effects = { icons: icons.map((effect) => ({ img: effect.img, name: effect.name })) };
    return Promise.resolve({
      id,
      name,
      img,
      initiative,
      hidden,
      isDefeated,
      isOwner,
      active,
      css,
      effects,
      canPing: true,
    });
  }

  protected _getEntryContextOptions(): ContextEntry[] {
    const remove = (row: HTMLElement): unknown => this.#combatantAt(row)?.delete();
    const { isGM } = currentUser();
    const name = "COMBAT.CombatantRemove";
    return [
      isV14
        ? { label: name, visible: isGM, onClick: (_event, row) => remove(row) }
        : { name, condition: isGM, callback: remove },
    ];
  }

  #combatantAt(element: HTMLElement | null): Combatant | undefined {
    return this.viewed?.combatants.get(
      element?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId,
    );
  }

  #openMenu(event: MouseEvent, entries: ContextEntry[]): void {
    const row = closest(event, ".combatant[data-combatant-id]");
    if (!row) return;
    const offered = entries.filter((entry) => {
      const test = (isV14 ? entry.visible : undefined) ?? entry.condition ?? true;
      return typeof test === "function" ? test(row) : test;
    });
    const toMenuEntry = (entry: ContextEntry): MenuEntry =>
      isV14 && entry.onClick
        ? [label(entry.label ?? ""), () => entry.onClick?.(event, row)]
        : [label(entry.name ?? ""), () => entry.callback?.(row)];
    openMenu(event, offered.map(toMenuEntry));
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const entries = this._getEntryContextOptions();
    this.element.addEventListener("contextmenu", (event) => this.#openMenu(event, entries));
    this.element.addEventListener("dblclick", (event) => {
      const row = closest(event, "[data-action]");
      const actor =
        row?.dataset.action === "activateCombatant" ? this.#combatantAt(row)?.actor : undefined;
      if (actor?.testUserPermission(currentUser(), "OBSERVER"))
        void actor.sheet?.render({ force: true });
    });
  }

  protected override _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    const { action = "" } = target.dataset;
    const combatControl = COMBAT_CONTROLS.find((name) => name === action);
    const combatant = this.#combatantAt(target);
    if (combatControl) void this.viewed?.[combatControl]();
    else if (combatant && COMBATANT_CONTROLS[action]) void COMBATANT_CONTROLS[action](combatant);
    else throw new Error(`The combat tracker has no action "${action}"`);
  }
}
