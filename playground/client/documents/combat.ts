import { asData, type Data } from "../../shared/data";
import { OWNERSHIP_LEVELS } from "../../shared/permissions";
import { DialogV2 } from "../apps/dialog";
import type { Collection } from "../collection";
import { CONFIG } from "../config";
import { BooleanField, NumberField } from "../data/fields";
import { Hooks } from "../hooks";
import { say } from "../i18n";
import { readSetting, writeSetting } from "../settings";
import { ui } from "../ui/ui";
import { currentUser, world } from "../world";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import { common, IdField, number, typed, type Fields } from "./schema";
import type { Scene } from "./scene";
import type { User } from "./user";

type DescendantEvent = Parameters<Document["_onCreateDescendantDocuments"]>;

export class Combat extends Document {
  static override documentName = "Combat" as const;
  declare readonly combatants: Collection<Combatant>;
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];

  static override defineSchema(): Fields {
    return {
      ...common(),
      ...typed("Combat", "base"),
      scene: new IdField((id) => world.Scene.get(id)),
      active: new BooleanField(),
      round: new NumberField({
        required: true,
        nullable: false,
        integer: true,
        min: 0,
        initial: 0,
      }),
      turn: new NumberField({ required: true, integer: true, min: 0, initial: null }),
      sort: number(0),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get isActive(): boolean {
    return world.Combat.active === this;
  }

  override get visible(): boolean {
    return true;
  }

  override getUserLevel(user: User = currentUser()): number {
    return this.combatant?.getUserLevel(user) ?? OWNERSHIP_LEVELS.NONE;
  }

  override prepareBaseData(): void {
    this.turns ??= [];
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // Passed unbound, as Foundry does.
    const turns = this.combatants.contents.sort(Reflect.get(this, "_sortCombatants"));
    if (this.turn !== null && turns.length > 0 && this.turn >= turns.length) {
      this.turn = 0;
      this.round++;
    }
    return (this.turns = turns);
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByActor(actor: Document): Combatant[] {
    return this.combatants.filter((entry) =>
      actor.parent ? entry.actor === actor : entry.actorId === actor.id,
    );
  }

  async activate(): Promise<this> {
    const others = world.Combat.combats.filter((combat) => combat.active && combat !== this);
    await Combat.updateDocuments([
      { _id: this.id, active: true },
      ...others.map(({ id }) => ({ _id: id, active: false })),
    ]);
    return this;
  }

  private async moveTo(
    hook: string,
    changes: { round: number; turn: number | null },
    direction = 1,
  ): Promise<this> {
    const delta = (changes.round - this.round) * CONFIG.time.roundTime;
    const options = { direction, worldTime: { delta } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  startCombat(): Promise<this> {
    return this.moveTo("combatStart", { round: 1, turn: 0 });
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    return this.moveTo("combatTurn", { round: this.round, turn });
  }

  previousTurn(): Promise<this> {
    return this.turn
      ? this.moveTo("combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }

  nextRound(): Promise<this> {
    return this.moveTo("combatRound", {
      round: this.round + 1,
      turn: this.turn === null ? null : 0,
    });
  }

  previousRound(): Promise<this> {
    const round = Math.max(this.round - 1, 0);
    const turn = round === 0 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return this.moveTo("combatRound", { round, turn }, -1);
  }

  async endCombat(): Promise<this> {
    const question = {
      window: { title: "COMBAT.End" },
      content: `<p>${say("EndCombatQuestion")}</p>`,
    };
    if (await DialogV2.confirm(question)) await this.delete();
    return this;
  }

  async rollInitiative(
    ids: string | string[],
    { formula }: { formula?: string } = {},
  ): Promise<this> {
    const updates: Data[] = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      updates.push({
        _id: combatant.id,
        initiative: (await combatant.getInitiativeRoll(formula).evaluate()).total,
      });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }

  rollAll(): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id),
    );
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    redrawTracker(options);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active === true && world.Combat.combats.includes(this)) world.Combat.viewed = this;
    const seconds = Number(asData(options.worldTime).delta ?? 0);
    if (seconds !== 0 && userId === currentUser().id)
      void writeSetting("core.time", Number(readSetting("core.time")) + seconds);
    redrawTracker(options, { renderContext: "updateCombat", renderData: [changes] });
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    redrawTracker(options);
  }

  override _onCreateDescendantDocuments(...event: DescendantEvent): void {
    super._onCreateDescendantDocuments(...event);
    redrawTracker(event[4]);
  }

  override _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    super._onUpdateDescendantDocuments(...event);
    redrawTracker(event[4]);
  }

  override _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    super._onDeleteDescendantDocuments(...event);
    redrawTracker(event[4]);
  }
}

function redrawTracker(options: Data, cause: Data = {}): void {
  if (options.render !== false) void ui.combat?.render(cause);
}
