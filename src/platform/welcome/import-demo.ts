import type { Data } from "../core/data";
import { refuse } from "../core/refusal";
import { SYSTEM_ID } from "../core/system";
import { stableId } from "../core/text";
import { idOf } from "../core/uuid";
import {
  createDocument,
  dataOf,
  findDocument,
  loadDocument,
  type Documents,
} from "../foundry/adapter";
import { onDefaultLevel } from "../foundry/compat";
import { DEMO_GRID, demoPath, type Demo } from "./demo";

/** The side of the demo's scene, in pixels: its cells and a margin. */
const SCENE_SIDE = 13 * DEMO_GRID;

async function fetchDemo(ruleset: string, language: string): Promise<Demo> {
  const response = await fetch(`systems/${SYSTEM_ID}/${demoPath(ruleset, language)}`);
  return response.ok ? ((await response.json()) as Demo) : refuse("noDemo");
}

/** Every document of a demo has a fixed id, so importing again only brings back what is missing. */
async function createIfMissing(
  name: keyof Documents,
  id: string,
  data: () => Data | Promise<Data>,
): Promise<boolean> {
  if (findDocument(`${name}.${id}`)) return false;
  const created = await createDocument(name, { ...(await data()), _id: id }, { keepId: true });
  return created ? true : refuse("writeCancelled", { name });
}

async function entryData(uuid: string): Promise<Data> {
  const entry = (await loadDocument(uuid)) ?? refuse("noDemo");
  return { ...dataOf(entry), _stats: { compendiumSource: uuid } };
}

async function sceneData({ scene: name, tokens: places }: Demo): Promise<Data> {
  const tokens = places.map(async ({ actor, ...place }) => {
    const token = await game.actors.get(idOf(actor))?.getTokenDocument(place);
    return { ...dataOf(token ?? refuse("documentGone")), ...onDefaultLevel() };
  });
  const plain = {
    width: SCENE_SIDE,
    height: SCENE_SIDE,
    padding: 0,
    grid: { size: DEMO_GRID },
    tokenVision: false,
  };
  return { name, ...plain, tokens: await Promise.all(tokens) };
}

function combatData({ id: sceneId, tokens }: Scene): Data {
  return {
    scene: sceneId,
    active: true,
    combatants: tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId, actorId })),
  };
}

/** Imports a ruleset's demo fight and shows its scene. Resolves to false if all of it was already there. */
export async function importDemo(ruleset: string, language: string): Promise<boolean> {
  const demo = await fetchDemo(ruleset, language);
  const id = stableId(`demo ${ruleset}`);
  const readable = { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } };
  const created: boolean[] = [];
  for (const { actor } of demo.tokens)
    created.push(await createIfMissing("Actor", idOf(actor), () => entryData(actor)));
  for (const uuid of demo.journal) {
    created.push(
      await createIfMissing("JournalEntry", idOf(uuid), async () => ({
        ...(await entryData(uuid)),
        ...readable,
      })),
    );
  }
  created.push(await createIfMissing("Scene", id, () => sceneData(demo)));
  const scene = game.scenes.get(id) ?? refuse("documentGone");
  if (!scene.active) await scene.activate();
  created.push(await createIfMissing("Combat", id, () => combatData(scene)));
  return created.includes(true);
}
