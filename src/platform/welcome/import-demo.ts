import { refuse } from "../core/refusal";
import { SYSTEM_ID } from "../core/system";
import { uuidOf } from "../core/uuid";
import { createDocument, findDocument, type Documents } from "../foundry/adapter";
import { sceneOfThisVersion } from "../foundry/compat";
import { t } from "../foundry/i18n";
import { gmIds } from "../models/lookup";
import { demoId, demoPath, type Demo, type DemoDocument } from "./demo";

async function fetchDemo(ruleset: string, language: string): Promise<Demo> {
  const response = await fetch(`systems/${SYSTEM_ID}/${demoPath(ruleset, language)}`);
  return response.ok ? ((await response.json()) as Demo) : refuse("noDemo");
}

/** Every document of a demo has a fixed id, so importing again only brings back what is missing. */
async function createIfMissing(name: keyof Documents, data: DemoDocument): Promise<boolean> {
  if (findDocument(uuidOf(name, data._id))) return false;
  const created = await createDocument(name, data, { keepId: true });
  return created ? true : refuse("writeCancelled", { name });
}

/** Posts the card that leads the GMs through the demo, unless it is in the chat. */
export function postDemoCard(ruleset: string): Promise<boolean> {
  return createIfMissing("ChatMessage", {
    _id: demoId(ruleset),
    type: "demo",
    content: t("TYPES.ChatMessage.demo"),
    whisper: gmIds(),
  });
}

/** Imports a ruleset's demo fight and shows its scene. Resolves to false if all of it was already there. */
export async function importDemo(ruleset: string, language: string): Promise<boolean> {
  const demo = await fetchDemo(ruleset, language);
  const { _id } = demo.scene;
  const created = await Promise.all([
    ...demo.actors.map((actor) => createIfMissing("Actor", actor)),
    ...demo.journal.map((entry) => createIfMissing("JournalEntry", entry)),
  ]);
  created.push(await createIfMissing("Scene", { ...sceneOfThisVersion(demo.scene), _id }));
  const scene = game.scenes.get(_id) ?? refuse("documentGone");
  if (!scene.active) await scene.activate();
  const combatants = demo.combat.combatants.filter(({ tokenId }) => scene.tokens.has(tokenId));
  created.push(await createIfMissing("Combat", { ...demo.combat, combatants }));
  created.push(await postDemoCard(ruleset));
  return created.includes(true);
}
