import { updateSource } from "../foundry/adapter";
import { modelIn, requireModel } from "../models/lookup";
import { worldRuleset } from "../models/rulesets";
import { end } from "./ending";
import { byOrderKey, join, orderKeyOf } from "./initiative";
import { CombatantModel, CombatModel } from "./models";
import { rulesOf } from "./ruleset";
import { nextRound, nextTurn, previousRound, previousTurn, start } from "./turns";

interface SeenTurn {
  combat: string;
  round: number;
  turn: string;
}

/** Foundry's own ways to run a combat (keys, macros, modules) all send our commands. */
export class SystemCombat extends Combat {
  protected override async _preCreate(
    ...args: Parameters<Combat["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const { id } = worldRuleset();
    const [mode] = rulesOf({ ruleset: id }).modes;
    if (!modelIn(this, CombatModel)?.ruleset) updateSource(this, { system: { ruleset: id, mode } });
  }

  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    return byOrderKey(orderKeyOf(a), orderKeyOf(b));
  }

  /** Sends a command about the turn that this tab sees. */
  async #send(command: (input: SeenTurn) => Promise<unknown>): Promise<this> {
    const { round, turnId: turn } = requireModel(this.uuid, CombatModel);
    await command({ combat: this.uuid, round, turn });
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
    return this.#send(end);
  }
}

export class SystemCombatant extends Combatant {
  override get isDefeated(): boolean {
    return super.isDefeated || Boolean(this.parent && modelIn(this, CombatantModel)?.isOut);
  }
}
