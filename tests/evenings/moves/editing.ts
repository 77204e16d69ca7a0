/** What Foundry lets a GM do to the world behind the system's back. */
import { userIdOf } from "../../../playground/shared/protocol";
import { Luck } from "../luck";
import type { Seat } from "../seat";
import { forGm, labelled, named, type Act } from "./act";
import { packsOf, rulesetOf } from "./looking";

const HOUR = 3600;
/** Past this many, an evening slows down and meets nothing new. Copies and imports have a folder, and do not count. */
const MOST_ACTORS = 16;

const actors = forGm(({ game }) => named(game.actors));
const tokens = forGm((seat) => named(seat.tokens.map(({ document }) => document)));
const rows = forGm(({ game }) => named(game.combat?.turns ?? []));
const scenes = forGm(({ game }) => named(game.scenes));
const always = forGm(() => [[""]]);
const ifRoom =
  (subjects: Act["subjects"]): Act["subjects"] =>
  (seat) =>
    seat.game.actors.filter(({ folder }) => !folder).length < MOST_ACTORS ? subjects(seat) : [];

async function placeToken(actor, changes: object, { game }: Seat) {
  const scene = game.scenes.viewed;
  const place = {
    x:
      100 * (1 + Math.max(0, ...scene.tokens.filter(({ y }) => y === 400).map(({ x }) => x / 100))),
    y: 400,
  };
  const token = await actor.getTokenDocument({ ...place, ...changes }, { parent: scene });
  return (await scene.createEmbeddedDocuments("Token", [token.toObject()]))[0];
}

async function joinCombat(documents, { game, window }: Seat, how = ""): Promise<unknown> {
  const sceneId = game.scenes.viewed.id;
  const scene = how === "unlinked" ? null : sceneId;
  const combat = game.combat ?? (await window.Combat.create({ scene, active: true }));
  const data = documents
    .filter(({ inCombat }) => !inCombat)
    .map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId, actorId, hidden }));
  return combat.createEmbeddedDocuments("Combatant", data);
}

/** Numbers that only a villain's sheet holds, so that a page can be searched for them. */
export const SECRET_NUMBERS = {
  "system.purse.coin1": 7351,
  "system.experience": 4177,
  "system.skills.perception": 317,
};

/** `how` holds its name, then any of `hidden`, `linked`, `nameless`, and `as <the name on its token>`. */
async function bringVillain(entries, how: string, seat: Seat): Promise<void> {
  const { game, window } = seat;
  const [name] = how.split(" ");
  const { uuid } = new Luck(name).pick(entries);
  const data = game.actors.fromCompendium(await window.fromUuid(uuid));
  const prototypeToken = {
    ...data.prototypeToken,
    actorLink: how.includes("linked"),
    ...(how.includes("nameless") && { displayName: 40 }),
  };
  const tokenName = prototypeToken.actorLink || !game.scenes.viewed ? name : `${name} 1`;
  const alias = /as (\w+)/.exec(how)?.[1] ?? tokenName;
  // With no map, only the prototype can wear the disguise.
  prototypeToken.name = game.scenes.viewed ? name : alias;
  const { getProperty, setProperty } = window.foundry.utils;
  for (const [path, number] of Object.entries(SECRET_NUMBERS))
    if (typeof getProperty(data, path) === "number" || data.type === "character")
      setProperty(data, path, number);
  const actor = await window.Actor.create({ ...data, name, prototypeToken });
  if (!actor.system.hasBody) return;
  const hidden = how.includes("hidden");
  if (game.scenes.viewed) {
    const token = await placeToken(actor, { name: alias, hidden }, seat);
    if (game.combat) await joinCombat([token], seat);
  } else await game.combat?.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, hidden }]);
}

const exportsOf = new WeakMap<object, Map<string, string>>();
const exported = ({ page }: Seat) =>
  exportsOf.get(page) ?? exportsOf.set(page, new Map()).get(page);

export const EDITING: Act[] = [
  {
    name: "bring villain",
    weight: 6,
    subjects: ifRoom(
      forGm((seat) =>
        packsOf(seat, "Actor").map(({ metadata, index }) => [metadata.name, index.contents]),
      ),
    ),
    invent: (luck) =>
      [
        luck.name(),
        luck.pick(["linked", "linked", "linked", ""]),
        luck.pick([
          "hidden",
          "hidden",
          "hidden",
          "nameless",
          `as ${luck.name()}`,
          `as ${luck.name()}`,
        ]),
      ]
        .filter(Boolean)
        .join(" "),
    run: bringVillain,
  },
  {
    name: "stock",
    subjects: forGm((seat) =>
      rulesetOf(seat) === "metal"
        ? labelled(seat.actors.filter(({ type }) => type !== "godWeapon"))
        : [],
    ),
    async run(actor) {
      await actor.createEmbeddedDocuments("Item", [
        { type: "belonging", name: "Torche", system: { quantity: 20 } },
      ]);
      if (actor.system.purse?.coin1 === 0) await actor.update({ "system.purse.coin1": 50 });
    },
  },
  {
    name: "hurt by macro",
    weight: 4,
    subjects: forGm((seat) =>
      rulesetOf(seat) === "metal"
        ? labelled(seat.actors.filter(({ system }) => system.hasBody))
        : [],
    ),
    invent: (luck) => luck.pick(["7", "9", "12", "12"]),
    run: ({ uuid }, damage, { game }) =>
      game.system.api.metal.damage({ targets: [uuid], damage: Number(damage) }),
  },
  {
    name: "arm by macro",
    weight: 0.2,
    subjects: ifRoom(
      forGm(({ game }) =>
        named(game.actors.filter(({ type, system }) => type === "character" && !system.isBearer)),
      ),
    ),
    // As a macro of format 1 would: it creates a god-weapon as an item, and rolls at once.
    async run(actor, _value, { game }) {
      await actor.createEmbeddedDocuments("Item", [{ type: "godWeapon", name: "Cendre" }]);
      await game.system.api.metal.test({ actor: actor.uuid, skill: "athlete", quick: true });
    },
  },
  {
    name: "affect by macro",
    subjects: forGm((seat) => labelled(seat.actors.filter(({ system }) => system.hasBody))),
    invent: (luck) => luck.pick(["", "", "item"]),
    run(actor, how, { game }) {
      const paths = { figurant: "value", fighter: "characteristics.con" };
      const change = { key: `system.${paths[actor.type] ?? "skills.swordsman"}`, value: "1" };
      const changes =
        game.release.generation === 13
          ? { changes: [{ ...change, mode: 2 }] }
          : { system: { changes: [{ ...change, type: "add" }] } };
      const holder = (how === "item" && actor.items.contents[0]) || actor;
      return holder.createEmbeddedDocuments("ActiveEffect", [{ name: "Élan", ...changes }]);
    },
  },
  {
    name: "place token",
    subjects: forGm((seat) =>
      seat.game.scenes.viewed && seat.tokens.length < 10 ? actors(seat) : [],
    ),
    invent: (luck) => luck.pick(["", "", "hidden"]),
    run: (actor, how, seat) => placeToken(actor, { hidden: how === "hidden" }, seat),
  },
  {
    name: "add all to combat",
    weight: 3,
    subjects: forGm((seat) =>
      seat.tokens.some(({ document }) => !document.inCombat) ? [[""]] : [],
    ),
    invent: (luck) => luck.pick(["", "unlinked"]),
    run: (_all, how, seat) =>
      joinCombat(
        seat.tokens.map(({ document }) => document),
        seat,
        how,
      ),
  },
  {
    name: "hide or show token",
    subjects: tokens,
    run: (token) => token.update({ hidden: !token.hidden }),
  },
  {
    name: "rename token",
    weight: 0.5,
    subjects: tokens,
    invent: (luck) => luck.name(),
    run: (token, name) => token.update({ name }),
  },
  {
    name: "move token",
    weight: 0.5,
    subjects: tokens,
    invent: (luck) => luck.pick(["100", "200", "3000"]),
    run: (token, x) => token.update({ x: Number(x) }),
  },
  { name: "delete token", weight: 1.5, subjects: tokens, run: (token) => token.delete() },
  {
    name: "set turn",
    weight: 0.5,
    subjects: (seat) => (seat.game.combat?.started ? rows(seat) : []),
    run: (row) => row.parent.update({ turn: row.parent.turns.indexOf(row) }),
  },
  { name: "remove row", subjects: rows, run: (row) => row.delete() },
  {
    name: "delete combat",
    weight: 0.3,
    subjects: forGm(({ game }) => (game.combat ? [["", game.combat]] : [])),
    run: (combat) => combat.delete(),
  },
  {
    name: "rename actor",
    weight: 0.5,
    subjects: actors,
    invent: (luck) => luck.name(),
    run: (actor, name) => actor.update({ name }),
  },
  {
    name: "write notes",
    weight: 0.5,
    subjects: actors,
    run: (actor, _value, seat) =>
      actor.update({
        "system.notes": `<p>@Test[${rulesetOf(seat) === "metal" ? "athlete" : "endurance"}]</p>`,
      }),
  },
  {
    name: "set rights",
    subjects: actors,
    invent: (luck) =>
      luck.pick([
        "default 1",
        "default 1",
        "default 0",
        "player1 2",
        "player1 3",
        "player2 3",
        "player1 0",
      ]),
    run(actor, rights) {
      const [who, level] = rights.split(" ");
      return actor.update({
        [`ownership.${who === "default" ? who : userIdOf(who)}`]: Number(level),
      });
    },
  },
  {
    name: "duplicate actor",
    weight: 0.5,
    subjects: ifRoom(actors),
    run: (actor, _value, { window }) =>
      window.Actor.create({ ...actor.toObject(), name: `${actor.name} bis` }),
  },
  { name: "delete actor", subjects: actors, run: (actor) => actor.delete() },
  {
    name: "export actor",
    weight: 0.5,
    subjects: actors,
    run: (actor, _value, seat) =>
      exported(seat).set(actor.id, JSON.stringify(actor.toCompendium())),
  },
  {
    name: "import older export",
    subjects: (seat) => actors(seat).filter(([, { id }]) => exported(seat).has(id)),
    run: (actor, _value, seat) => actor.importFromJSON(exported(seat).get(actor.id)),
  },
  {
    name: "create scene",
    weight: 0.3,
    subjects: forGm(({ game }) => (game.scenes.size === 1 ? [[""]] : [])),
    run: (_none, _value, { window }) =>
      window.Scene.create({ name: "Auberge", grid: { size: 100, distance: 1, units: "m" } }),
  },
  {
    name: "activate scene",
    subjects: (seat) => scenes(seat).filter(([, { active }]) => !active),
    run: (scene) => scene.activate(),
  },
  { name: "delete scene", weight: 0.2, subjects: scenes, run: (scene) => scene.delete() },
  {
    name: "delete card",
    weight: 0.5,
    subjects: forGm(({ game }) =>
      game.messages.contents
        .reverse()
        .slice(0, 3)
        .map((card, at) => [`${at + 1} from the end`, card]),
    ),
    run: (card) => card.delete(),
  },
  {
    name: "clear chat",
    weight: 0.2,
    subjects: always,
    run: (_none, _value, { window }) => window.ChatMessage.deleteDocuments([], { deleteAll: true }),
  },
  {
    name: "advance clock",
    subjects: always,
    invent: (luck) => luck.pick(["0.1", "1", "2", "13", "13", "120", "-1"]),
    run: (_none, hours, { game }) => game.time.advance(Number(hours) * HOUR),
  },
  {
    name: "toggle setting",
    subjects: ({ game, isGM }) =>
      [...game.settings.settings]
        .filter(
          ([, { name, type, scope, requiresReload }]) =>
            name && type === Boolean && !requiresReload && (isGM || scope === "client"),
        )
        .map(([id]) => [id.split(".")[1], id.split(".")]),
    run: ([scope, key], _value, { game }) =>
      game.settings.set(scope, key, !game.settings.get(scope, key)),
  },
];
