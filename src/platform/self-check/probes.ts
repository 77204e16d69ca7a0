/* The points of Foundry's behaviour that the system relies on, and that open sources do not confirm. */
import { CombatantModel, CombatModel } from "../combat/models";
import { enqueue, isLeader } from "../commands/leader";
import { valueAt } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import {
  dataOf,
  deleteDocument,
  findDocument,
  hooks,
  sheetOf,
  sourceOf,
  updateDocument,
} from "../foundry/adapter";
import { chosenMode } from "../foundry/compat";
import { commandOptions, isCommandWrite } from "../foundry/document-writes";
import { ActorModel } from "../models/base";
import { modelIn } from "../models/lookup";
import { rulesets, worldRuleset } from "../models/rulesets";
import { expectSame, type Check, type Stage } from "./check";

const anActor = (stage: Stage): Promise<Actor> =>
  stage.create("Actor", { type: Object.keys(worldRuleset().actors)[0] });

/** The arguments of the last call of a hook during `action`. */
async function heard(hook: string, action: () => Promise<unknown>): Promise<unknown[]> {
  let received: unknown[] = [];
  const id = hooks().on(hook, (...args: unknown[]) => {
    received = args;
  });
  await action().finally(() => hooks().off(hook, id));
  return received;
}

const probes: Record<string, Check["run"]> = {
  leader() {
    expectSame("this tab leads", isLeader(), true);
  },

  async sheets(stage) {
    const { actors, items } = worldRuleset();
    const types = [
      ...Object.keys(actors).map((type) => ["Actor", type] as const),
      ...Object.keys(items).map((type) => ["Item", type] as const),
    ];
    for (const [name, type] of types) {
      const sheet = sheetOf(await stage.create(name, { type }));
      await sheet?.render({ force: true });
      expectSame(`${type} sheet drawn`, Boolean(sheet?.element.querySelector(".bm-head")), true);
      await sheet?.close();
    }
    return types.map(([, type]) => type).join(", ");
  },

  async tracker() {
    await ui.combat?.render({ force: true });
    expectSame(
      "tracker drawn",
      Boolean(ui.combat?.element.querySelector(".bm-tracker-head")),
      true,
    );
  },

  async tokenWrites(stage) {
    const base = await anActor(stage);
    const { actor } = await stage.token(base);
    const [, , options] = await heard("updateActor", () =>
      updateDocument(actor, { [`flags.${SYSTEM_ID}.probe`]: [1] }, commandOptions()),
    );
    expectSame("options reach the hook", isCommandWrite(options), true);
    expectSame("found by UUID", findDocument(actor.uuid)?.uuid, actor.uuid);
    expectSame(
      "stored",
      [actor, base].map((each) => valueAt(sourceOf(each), ["flags", SYSTEM_ID, "probe"])),
      [[1], undefined],
    );
  },

  async sceneFlags(stage) {
    const scene = await stage.create("Scene", {});
    const [updated] = await heard("updateScene", () =>
      updateDocument(scene, { [`flags.${SYSTEM_ID}.probe`]: 1 }),
    );
    expectSame("updateScene called", updated === scene, true);
    expectSame("last writer", valueAt(sourceOf(scene), ["_stats", "lastModifiedBy"]), game.user.id);
  },

  async statuses(stage) {
    const actor = await anActor(stage);
    await actor.toggleStatusEffect("dead", { active: true });
    await enqueue(() => Promise.resolve());
    expectSame(
      "data and token agree",
      [modelIn(actor, ActorModel)?.isOut, actor.statuses.has("dead")],
      [true, true],
    );
    return `isTemporary: ${actor.effects.contents[0]?.isTemporary}`;
  },

  async combat(stage) {
    const { token, scene } = await stage.token(await anActor(stage));
    const combat = await stage.create("Combat", {
      scene: scene.id,
      combatants: [{ tokenId: token.id, sceneId: scene.id, actorId: token.actorId }],
    });
    const [combatant] = combat.combatants;
    expectSame("ruleset recorded", modelIn(combat, CombatModel)?.ruleset, worldRuleset().id);
    expectSame("combatant's model", modelIn(combatant, CombatantModel) !== null, true);
    const data = dataOf(combat);
    await deleteDocument(combat);
    const again = await stage.create("Combat", data, { keepId: true, keepEmbeddedIds: true });
    expectSame("ids kept", again.combatants.contents[0]?.uuid, combatant?.uuid);
  },

  async rolls(stage) {
    const classes = rulesets.flatMap(({ rolls }) => rolls);
    const rolls = await Promise.all(
      classes.map(async (Kind) =>
        JSON.stringify(await new Kind("1d6").evaluate({ allowInteractive: false })),
      ),
    );
    const message = await stage.create("ChatMessage", {
      type: "notice",
      rolls,
      whisper: [game.user.id],
    });
    expectSame(
      "classes",
      message.rolls.map((roll) => roll.constructor.name),
      classes.map(({ name }) => name),
    );
    expectSame("card drawn", Boolean((await message.renderHTML()).querySelector(".bm-card")), true);
    expectSame(
      "last writer",
      valueAt(sourceOf(message), ["_stats", "lastModifiedBy"]),
      game.user.id,
    );
  },

  rollMode() {
    expectSame("a mode is set", typeof chosenMode(), "string");
    return `${chosenMode()}`;
  },
};

export const PROBES: Check[] = Object.entries(probes).map(([id, run]) => ({ id, run }));
