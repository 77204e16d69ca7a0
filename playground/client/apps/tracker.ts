/** The core combat tracker. It redraws when a combat or a combatant changes, and never for an actor. */
import { asList, type Data } from "../../shared/data";
import { CONFIG } from "../config";
import type { Combat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";
import { isV14 } from "../session";
import { closest } from "../ui/dom";
import { floatText } from "../ui/floating-text";
import { contextEntry, type ContextEntry } from "../ui/menu";
import { currentUser, world } from "../world";
import type { Part } from "./handlebars-mixin";
import type { RenderOptions } from "./options";
import { AbstractSidebarTab } from "./sidebar-tab";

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

export class CombatTracker extends AbstractSidebarTab {
  static override tabName = "combat";
  static override DEFAULT_OPTIONS: Data = {
    classes: ["combat-sidebar"],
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

  protected async _prepareTurnContext(
    combat: Combat,
    combatant: Combatant,
    index: number,
  ): Promise<Data> {
    const { id, name, initiative, hidden, isDefeated, isOwner } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"]
      .filter(Boolean)
      .join(" ");
    const icons = combatant.actor?.appliedEffects.filter(({ statuses }) => statuses.size > 0) ?? [];
    const effects = { icons: icons.map((effect) => ({ img: effect.img, name: effect.name })) };
    return {
      id,
      name,
      img: await this._getCombatantThumbnail(combatant),
      initiative,
      hidden,
      isDefeated,
      isOwner,
      active,
      css,
      effects,
      canPing: true,
    };
  }

  /** An `<img>` cannot show a video token. Foundry gives one of its frames; the playground, an icon. */
  protected _getCombatantThumbnail({ img }: Combatant): Promise<string> {
    return Promise.resolve(
      /\.(webm|mp4|m4v|ogv)$/i.test(img ?? "") ? "icons/svg/video.svg" : String(img),
    );
  }

  protected _getEntryContextOptions(): ContextEntry[] {
    const { isGM } = currentUser();
    const key = (action: string): string =>
      isV14 ? `COMBATANT.ACTIONS.${action}` : `COMBAT.Combatant${action}`;
    const hasRolled = (row: HTMLElement): boolean =>
      isGM && this.#combatantAt(row)?.initiative !== null;
    return [
      contextEntry(key("Clear"), hasRolled, (row) =>
        this.#combatantAt(row)?.update({ initiative: null }),
      ),
      contextEntry(key("Reroll"), isGM, (row) =>
        this.viewed?.rollInitiative([row.dataset.combatantId ?? ""]),
      ),
      contextEntry(key("Remove"), isGM, (row) => this.#combatantAt(row)?.delete()),
    ];
  }

  protected _getCombatContextOptions(): ContextEntry[] {
    const hasCombat = (): boolean => this.viewed !== null;
    const toggleScene = (): unknown =>
      this.viewed?.update({ scene: this.viewed.scene ? null : world.Scene.viewed?.id });
    return [
      contextEntry("COMBAT.InitiativeReset", hasCombat, () => this.viewed?.resetAll()),
      contextEntry("PLAYGROUND.ToggleSceneLink", hasCombat, toggleScene),
      contextEntry("COMBAT.Delete", hasCombat, () => this.viewed?.endCombat()),
    ];
  }

  #combatantAt(element: HTMLElement | null): Combatant | undefined {
    return this.viewed?.combatants.get(
      element?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId,
    );
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this._createContextMenu(() => this._getEntryContextOptions(), ".combatant");
    if (currentUser().isGM)
      this._createContextMenu(() => this._getCombatContextOptions(), ".encounter-context-menu", {
        eventName: "click",
      });
    // Anywhere on a row, its controls included.
    this.element.addEventListener("dblclick", (event) => {
      const actor = this.#combatantAt(closest(event, ".combatant"))?.actor;
      if (actor?.testUserPermission(currentUser(), "OBSERVER"))
        void actor.sheet?.render({ force: true });
    });
  }

  /** Foundry's own fault, kept on purpose: it throws after the update of any combat but the viewed one. */
  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (options.renderContext !== "updateCombat" || !options.parts?.includes("tracker")) return;
    const changes = asList(options.renderData).find(({ _id }) => _id === this.viewed?.id);
    if (!changes && options.renderData)
      throw new TypeError("Cannot use 'in' operator to search for 'turn' in undefined");
    if (changes && "turn" in changes)
      this.element.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }

  /** The action must be on the row itself, and a click on a control within it does not count. */
  #activateCombatant(event: MouseEvent, { dataset }: HTMLElement): void {
    if (!closest(event, "button, input"))
      this.viewed?.combatants.get(dataset.combatantId)?.token?.object?.control();
  }

  protected override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const { action = "" } = target.dataset;
    const combatControl = COMBAT_CONTROLS.find((name) => name === action);
    const combatant = this.#combatantAt(target);
    if (combatControl) void this.viewed?.[combatControl]();
    else if (action === "activateCombatant") this.#activateCombatant(event, target);
    else if (combatant && COMBATANT_CONTROLS[action]) void COMBATANT_CONTROLS[action](combatant);
    else throw new Error(`The combat tracker has no action "${action}"`);
  }
}
