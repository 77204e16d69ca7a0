import { updateSource } from "../foundry/adapter";
import { modelIn } from "../models/lookup";
import { worldRuleset } from "../models/rulesets";
import { endCombat } from "./ending";
import { CombatantModel, CombatModel, combatRulesOf } from "./models";
import {
  byRank,
  join,
  nextRound,
  nextTurn,
  previousRound,
  previousTurn,
  start,
  type Rank,
} from "./turns";

const rankOf = (combatant: Combatant): Rank => ({
  id: combatant.id ?? "",
  name: combatant.name ?? "",
  value: combatant.initiative ?? Number.MIN_SAFE_INTEGER,
  tiebreak: modelIn(combatant, CombatantModel)?.tiebreak ?? 0,
});

/** Foundry's own ways to run a combat (keys, macros, modules) all send our commands. */
export class SystemCombat extends Combat {
  protected override async _preCreate(
    ...args: Parameters<Combat["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const { id } = worldRuleset();
    const [mode] = combatRulesOf(id).modes;
    if (!modelIn(this, CombatModel)?.ruleset) updateSource(this, { system: { ruleset: id, mode } });
  }

  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    return byRank(rankOf(a), rankOf(b));
  }

  async #send(command: (input: { combat: string }) => Promise<unknown>): Promise<this> {
    await command({ combat: this.uuid });
    return this;
  }

  override startCombat(): Promise<this> {
    return this.#send(start);
  }

  override rollInitiative(): Promise<this> {
    return this.#send(join);
  }

  override nextTurn(): Promise<this> {
    return this.#send(nextTurn);
  }

  override previousTurn(): Promise<this> {
    return this.#send(previousTurn);
  }

  override nextRound(): Promise<this> {
    return this.#send(nextRound);
  }

  override previousRound(): Promise<this> {
    return this.#send(previousRound);
  }

  override endCombat(): Promise<this> {
    return this.#send(({ combat }) => endCombat(combat));
  }
}

export class SystemCombatant extends Combatant {
  override get isDefeated(): boolean {
    return super.isDefeated || Boolean(this.parent && modelIn(this, CombatantModel)?.isOut);
  }
}
