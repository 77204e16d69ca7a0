/* What the system relies on in Foundry's documents, and that open sources do not confirm. */
import { CombatantModel, CombatModel } from "../combat/models";
import { valueAt } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { isLeader, leadership } from "../engine/relay/leader";
import { commandOptions, isCommandWrite } from "../engine/store/document-writes";
import {
  collectionWriter,
  dataOf,
  deleteDocument,
  findDocument,
  sourceOf,
  updateDocument,
  type Doc,
} from "../foundry/adapter";
import { onDefaultLevel } from "../foundry/compat";
import { ActorModel } from "../models/base";
import { modelIn } from "../models/lookup";
import { worldRuleset } from "../models/rulesets";
import { checksOf, expectSame, expectSoon, heard, type Stage } from "./check";

const PROBE_FLAG = `flags.${SYSTEM_ID}.probe`;

/** A request's age is told by two tabs' readings of the server's clock. */
const CLOCK_SLACK_MS = 1000;

const stored = (document: Doc | null, path: string): unknown =>
  document && valueAt(sourceOf(document), path.split("."));

/** A combat on a scene that nobody views. */
async function stageCombat(stage: Stage, size: number): Promise<Combat> {
  const { id: actorId } = await stage.actor();
  const scene = await stage.create("Scene", {});
  const combatants = [];
  while (combatants.length < size) {
    const token = await stage.create("Token", { actorId, actorLink: false }, { parent: scene });
    combatants.push({ tokenId: token.id, sceneId: scene.id, actorId });
  }
  return stage.create("Combat", { scene: scene.id, combatants });
}

export const DOCUMENT_PROBES = checksOf({
  leader() {
    expectSame("a tab leads", leadership.hasGm, true);
    expectSame("this tab leads", isLeader(), game.user.isActiveGM);
    return isLeader() ? "this tab" : "another GM's tab";
  },

  async serverTime(stage) {
    expectSame("the socket tells its state", game.socket.connected, true);
    const before = game.time.serverTime;
    const createdAt = Number(stored(await stage.actor(), "_stats.modifiedTime"));
    const after = game.time.serverTime;
    const isBetween = createdAt > before - CLOCK_SLACK_MS && createdAt < after + CLOCK_SLACK_MS;
    // Foundry may count from the server's start: then only the pace can be checked.
    expectSame("it runs", Number.isFinite(before) && after >= before, true);
    return `${isBetween ? "matches" : "differs from"} a write's date, round trip ${after - before} ms`;
  },

  /** A tab tells its own update from those that cross it by an option, and must hear it even if nothing changes. */
  async updateOptions(stage) {
    const actor = await stage.actor();
    const type = Object.keys(worldRuleset().items)[0];
    const item = await stage.create("Item", { type }, { parent: actor });
    for (const document of [actor, item, ...(await stageCombat(stage, 1)).combatants]) {
      for (const flight of ["changed", "unchanged"]) {
        const given = { ...commandOptions({ more: false, flight }), diff: false };
        const [, , options] = await heard(`update${document.documentName}`, () =>
          updateDocument(document, { [PROBE_FLAG]: 1 }, given),
        );
        expectSame(document.documentName, valueAt(options, [SYSTEM_ID, "flight"]), flight);
      }
    }
  },

  async userFlag() {
    const value = foundry.utils.randomID();
    const setFlag = (flag: string | null): Promise<boolean> =>
      updateDocument(game.user, { [PROBE_FLAG]: flag }, { render: false });
    const [, changes] = await heard("updateUser", () => setFlag(value));
    await setFlag(null);
    expectSame("updateUser gives the flag", valueAt(changes, PROBE_FLAG.split(".")), value);
  },

  async tokenWrites(stage) {
    const base = await stage.actor();
    const { actor } = await stage.token(base);
    const [, , options] = await heard("updateActor", () =>
      updateDocument(actor, { [PROBE_FLAG]: [1] }, commandOptions()),
    );
    expectSame("options reach the hook", isCommandWrite(options), true);
    expectSame("found by UUID", findDocument(actor.uuid)?.uuid, actor.uuid);
    expectSame("stored", [stored(actor, PROBE_FLAG), stored(base, PROBE_FLAG)], [[1], undefined]);
  },

  /** A command writes a token's actor, its items and its effects in the same round trip. */
  async concurrentWrites(stage) {
    const { actor, token } = await stage.token(await stage.actor());
    const create = (name: string, data: Record<string, unknown>): Promise<unknown> =>
      collectionWriter(name).createDocuments([data], { ...commandOptions(), parent: actor });
    await Promise.all([
      create("ActiveEffect", { name: "first" }),
      updateDocument(actor, { [PROBE_FLAG]: 1 }, commandOptions()),
      create("ActiveEffect", { name: "second" }),
      create("Item", { name: "item", type: Object.keys(worldRuleset().items)[0] }),
    ]);
    const after = token.actor;
    expectSame(
      "flag, effects, items",
      [stored(after, PROBE_FLAG), after?.effects.size, after?.items.size],
      [1, 2, 1],
    );
  },

  async batchedWrites(stage) {
    const whispered = { type: "notice", whisper: [game.user.id] };
    const cards = [
      await stage.create("ChatMessage", whispered),
      await stage.create("ChatMessage", whispered),
    ];
    const writeAll = (): Promise<unknown> =>
      collectionWriter("ChatMessage").updateDocuments(
        cards.map(({ id }, index) => ({ _id: id, [PROBE_FLAG]: index })),
        { ...commandOptions(), diff: false },
      );
    await writeAll();
    const [again] = await heard("updateChatMessage", writeAll);
    expectSame(
      "each has its own",
      cards.map((card) => stored(card, PROBE_FLAG)),
      [0, 1],
    );
    expectSame("an unchanged value is sent", again !== undefined, true);
    for (const card of cards) {
      expectSame("the rest is kept", stored(card, "whisper"), whispered.whisper);
      expectSame("last writer", stored(card, "_stats.lastModifiedBy"), game.user.id);
    }
  },

  async sceneFlags(stage) {
    const scene = await stage.create("Scene", {});
    const [updated] = await heard("updateScene", () => updateDocument(scene, { [PROBE_FLAG]: 1 }));
    expectSame("updateScene called", updated === scene, true);
    expectSame("last writer", stored(scene, "_stats.lastModifiedBy"), game.user.id);
  },

  async levels(stage) {
    const scene = await stage.create("Scene", { tokens: [{ name: "probe", ...onDefaultLevel() }] });
    const [token] = scene.tokens;
    const levels = stored(scene, "levels");
    expectSame("token created", token !== undefined, true);
    if (!Array.isArray(levels)) return "no levels";
    const ids = levels.map((level) => valueAt(level, ["_id"]));
    expectSame("on a level of its scene", ids.includes(stored(token ?? null, "level")), true);
  },

  async statuses(stage) {
    const actor = await stage.actor();
    await actor.toggleStatusEffect("dead", { active: true });
    await expectSoon(
      "data and token agree",
      () => [modelIn(actor, ActorModel)?.isOut, actor.statuses.has("dead")],
      [true, true],
    );
    return `isTemporary: ${actor.effects.contents[0]?.isTemporary}`;
  },

  async bars(stage) {
    const base = await stage.actor();
    const { token, actor } = await stage.token(base);
    const bar = (): ReturnType<TokenDocument["getBarAttribute"]> =>
      token.getBarAttribute("bar1", { alternative: base.prototypeToken.bar1.attribute ?? "" });
    const before = bar();
    if (!before?.editable) throw new Error("the bar is missing or locked");
    await actor.modifyTokenAttribute(before.attribute, -1, true, true);
    expectSame("after typing -1", bar()?.value, before.value - 1);
  },

  async combat(stage) {
    const combat = await stageCombat(stage, 1);
    const [combatant] = combat.combatants;
    expectSame("ruleset recorded", modelIn(combat, CombatModel)?.ruleset, worldRuleset().id);
    expectSame("combatant's model", modelIn(combatant, CombatantModel) !== null, true);
    const data = dataOf(combat);
    await deleteDocument(combat);
    const again = await stage.create("Combat", data, { keepId: true, keepEmbeddedIds: true });
    expectSame("ids kept", again.combatants.contents[0]?.uuid, combatant?.uuid);
  },

  async turnWrites(stage) {
    const combat = await stageCombat(stage, 2);
    await combat.startCombat();
    const [, , move] = await heard("updateCombat", () => combat.nextTurn());
    await expectSoon("turn", () => combat.turn, 1);
    expectSame("a move's direction", valueAt(move, ["direction"]), 1);
    for (const combatant of combat.combatants) {
      const [, , options] = await heard("updateCombatant", () =>
        updateDocument(combatant, { [PROBE_FLAG]: 1 }),
      );
      expectSame("a combatant's update sets the turn", valueAt(options, ["combatTurn"]), undefined);
    }
  },

  async turnOrder(stage) {
    const combat = await stageCombat(stage, 3);
    await combat.startCombat();
    await combat.nextTurn();
    const [first, acting] = combat.turns;
    if (first) await deleteDocument(first);
    await expectSoon(
      "Foundry and the tracker agree",
      () => [combat.combatant?.id, modelIn(acting, CombatantModel)?.isCurrent],
      [acting?.id, true],
    );
  },
});
