/** Every command, sent straight over the socket by a player who owns nothing that it names. */
import { readFileSync } from "node:fs";
import { filesUnder } from "../../../tools/files";
import { bear, BRAISE, setTable, startConflict } from "../../support/metal";
import { expect, test } from "../../support/table";

const DEFINITION = /define(?:Card)?Command\(\s*"([\w.]+)"/g;
const COMMANDS = filesUnder("src").flatMap((file) =>
  [...readFileSync(file, "utf8").matchAll(DEFINITION)].map(([, name]) => name),
);

/** These take nothing from anyone. */
const OPEN_TO_ALL = ["metal.makeChest", "metal.submitSketch", "metal.waitForLeader"];
const REFUSALS = ["gmOnly", "notYours", "notYoursToApply", "gmUndoes"];

/** Makes a card of each kind, all about actors that the second player does not own. */
async function stage() {
  const { metal, d100 } = game.system.api;
  const ragnar = game.actors.getName("Ragnar");
  const guard = game.scenes.active.tokens.getName("Garde 1").actor;
  const cardOf = async (posting) => game.messages.get(await posting);
  const attack = await cardOf(
    metal.attack({ actor: guard.uuid, weapon: "Lance", targets: [ragnar.uuid], quick: true }),
  );
  const opposed = await cardOf(
    metal.oppose({ first: { actor: ragnar.uuid }, second: { actor: guard.uuid } }),
  );
  const cooperation = await ChatMessage.create({
    type: "cooperation",
    system: { actor: ragnar.uuid, name: "Ragnar", skill: "athlete" },
  });
  const handover = await ChatMessage.create({
    type: "handover",
    system: { weapon: game.actors.getName("Braise").uuid, from: { actor: ragnar.uuid } },
  });
  const death = await ChatMessage.create({
    type: "death",
    system: { actor: ragnar.uuid, weapons: [{ id: "first", weapon: handover.system.weapon }] },
  });
  const [fighter, foe] = await Actor.createDocuments(
    ["Ismène", "Corvin"].map((name) => ({ type: "fighter", name })),
  );
  const action = await cardOf(d100.attack({ actor: fighter.uuid, target: foe.uuid }));
  return {
    actor: ragnar.uuid,
    item: ragnar.items.getName("Hache").uuid,
    weapon: game.actors.getName("Braise").uuid,
    combat: game.combat.uuid,
    turn: game.combat.system.turnId,
    combatant: game.combat.combatant.uuid,
    attack: attack.uuid,
    hit: attack.system.hits[0].id,
    opposed: opposed.uuid,
    ask: opposed.system.asks[0].id,
    cooperation: cooperation.uuid,
    handover: handover.uuid,
    death: death.uuid,
    fighter: fighter.uuid,
    action: action.uuid,
  };
}

/** An input that is valid but for its sender. A command that only a GM may send is refused before its input is read. */
function inputFor(name, { actor, item, weapon, fighter, ...world }, offered) {
  const common = {
    ...{ actor, item, weapon, bearer: actor, uuid: actor, to: actor, card: world.attack },
    ...{ combat: world.combat, turn: world.turn, combatant: world.combatant, left: 1 },
    ...{ ref: world.hit, test: "main", value: "1", isDelta: false, counts: "left", along: [] },
    ...{ counter: "fatigue", boxes: 1, key: "coin1", coin: "coin1", quantity: 1, field: "skill" },
    ...{ aspect: "", picks: [], augmentation: "", reins: "weapon", score: "athlete", rank: 4 },
    ...{ type: "aspect", edit: { kind: "setValue", path: "name", value: "Mine", label: "" } },
    ...{ order: { kind: "test", actor }, choices: {}, shares: [{ actor, points: 1 }] },
    strikers: [{ actor, weapon: item, target: actor }],
    row: "gain",
    effect: `${actor}.ActiveEffect.any`,
    ...{ targets: [actor], condition: { name: "Poison" }, holders: actor, held: "poison" },
  };
  if (name.startsWith("d100.")) {
    return {
      ...common,
      ...{ actor: fighter, card: world.action, action: "test", kind: "reroll", ...offered },
      ...{ body: "serpent", location: "head", wards: [], status: "prone", on: true },
      ...(name === "d100.toggleState" && { kind: "prone" }),
    };
  }
  const particular = {
    "metal.rollPool": { card: world.opposed, ref: world.ask },
    "metal.answerHandover": { card: world.handover, answer: "agreed" },
    "metal.placeWeapon": { place: "ground" },
    "metal.takeUp": { card: world.death, ref: "first" },
    "metal.leaveLying": { card: world.death, ref: "first" },
    "metal.epitaph": { card: world.death },
    "metal.noteDesire": { actor: weapon, desire: "violence", outcome: "sated" },
    "metal.help": { card: world.cooperation },
  };
  return { ...common, ...particular[name] };
}

function sendAll(commands) {
  const replies = commands.map(
    ({ name }) =>
      new Promise((resolve) =>
        game.socket.on("system.bloodlust-metal", ({ kind, ticket, reply }) => {
          if (kind === "reply" && ticket === name) resolve([name, reply.refusal ?? null]);
        }),
      ),
  );
  for (const { name, input } of commands) {
    const command = { id: foundry.utils.randomID(), name, input, scene: game.scenes.active.uuid };
    const request = { ticket: name, command, sentAt: game.time.serverTime, mayWithdraw: false };
    game.socket.emit("system.bloodlust-metal", { kind: "request", ...request });
  }
  return Promise.all(replies);
}

test("every command refuses a stranger, and writes nothing", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ragnar", BRAISE);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  const world = await gm.evaluate(stage);
  const card = gm.locator(`#chat [data-card="${world.action}"]`);
  const offered = {
    pending: await card.locator("[data-pending]").first().getAttribute("data-pending"),
    key: await card.locator('[data-do="d100.tweak"]').first().getAttribute("data-key"),
  };
  const stranger = await table.join("player2");
  await table.settle();
  const before = table.writes.length;

  const guarded = COMMANDS.filter((name) => !OPEN_TO_ALL.includes(name));
  const commands = guarded.map((name) => ({ name, input: inputFor(name, world, offered) }));
  const replies = await stranger.evaluate(sendAll, commands);
  expect(replies.length).toBeGreaterThan(90);
  const isRefused = (refusal) => REFUSALS.some((code) => refusal?.key === `BM.Error.${code}`);
  expect(replies.filter(([, refusal]) => !isRefused(refusal))).toEqual([]);
  expect(table.writes.slice(before)).toEqual([]);
});
