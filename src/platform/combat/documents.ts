import { valueAt } from "../core/data";
import { phrase } from "../core/refusal";
import { isCommandWrite } from "../engine/store/document-writes";
import { updateSource } from "../foundry/adapter";
import { notify } from "../foundry/i18n";
import { modelIn, requireModel } from "../models/lookup";
import { worldRuleset } from "../models/rulesets";
import { press } from "../ui/controls";
import { endCombat } from "./ending";
import { byOrderKey, join, orderKeyOf } from "./initiative";
import { CombatantModel, CombatModel } from "./models";
import { rulesOf } from "./ruleset";
import { nextRound, nextTurn, previousRound, previousTurn, start } from "./turns";

interface SeenTurn {
  combat: string;
  round: number;
  turn: string;
}

/** How far an update moves a combat, in rounds or else in turns. A turn that only follows its combatant is no move. */
function moveOf(combat: CombatModel, changes: object): { rounds: number; turns: number } {
  const [round, cycles] = [valueAt(changes, ["round"]), valueAt(changes, ["system", "cycles"])];
  const rounds = typeof round === "number" ? round - combat.parent.round : 0;
  const movesTurn = rounds === 0 && "turn" in changes && Array.isArray(cycles);
  return { rounds, turns: movesTurn ? cycles.flat().length - combat.cycles.flat().length : 0 };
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

  /** Our moves carry what Foundry's do: tracker modules read their `direction`, and calendars set a round's length. */
  protected override async _preUpdate(
    ...args: Parameters<Combat["_preUpdate"]>
  ): Promise<boolean | void> {
    const [changes, options] = args;
    const combat = modelIn(this, CombatModel);
    if (combat && isCommandWrite(options)) {
      const { rounds, turns } = moveOf(combat, changes);
      const direction = Math.sign(rounds || turns);
      const isUnderWay = this.round > 0 && this.round + rounds > 0;
      const delta = isUnderWay ? rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime : 0;
      if (direction !== 0) Object.assign(options, { direction, worldTime: { delta } });
    }
    return super._preUpdate(...args);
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

  /** A module may offer this to anyone, at any time, whereas our rules give initiative by themselves. */
  override async rollInitiative(): Promise<this> {
    const hasLatecomers =
      this.round > 0 && this.turns.some(({ initiative }) => initiative === null);
    if (hasLatecomers && game.user.isGM) return this.#send(join);
    notify("info", phrase("BM.Notice.initiativeIsAutomatic"));
    return this;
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

  override async endCombat(): Promise<this> {
    await press(endCombat.name, { combat: this.uuid });
    return this;
  }
}

export class SystemCombatant extends Combatant {
  /** Foundry restates the turn with any update, which would take back a move that is on its way. */
  protected static override async _preUpdateOperation(
    ...args: Parameters<typeof Combatant._preUpdateOperation>
  ): Promise<boolean | void> {
    const verdict = await super._preUpdateOperation(...args);
    const [, operation] = args;
    if (valueAt(operation, ["combatTurn"]) === operation.parent?.turn)
      Reflect.deleteProperty(operation, "combatTurn");
    return verdict;
  }

  override get isDefeated(): boolean {
    return super.isDefeated || Boolean(this.parent && modelIn(this, CombatantModel)?.isOut);
  }
}
