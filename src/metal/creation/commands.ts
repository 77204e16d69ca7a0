/* From a sketch to its actors, which only a GM's tab creates. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import type { Data } from "../../platform/core/data";
import { checkLimits } from "../../platform/core/limits";
import { refuse } from "../../platform/core/refusal";
import { idOf } from "../../platform/core/uuid";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { loadDocument } from "../../platform/foundry/adapter";
import { ItemModel } from "../../platform/models/base";
import { modelIn } from "../../platform/models/lookup";
import { newTenure } from "../god-weapons/model";
import { newBond } from "../rules/rolling/bond";
import { ANSWERS, CreationCard } from "./card";
import {
  actorData,
  futureUuid,
  isCreated,
  itemData,
  parseSketch,
  type Role,
  type Sketch,
  type SketchedActor,
  type SketchedItem,
} from "./sketch";

export const needsApproval = (user: User): boolean => !user.isGM && !user.can("ACTOR_CREATE");

function requireReady(author: User, sketch: Sketch): void {
  checkLimits("sketch", sketch);
  if (!sketch.bearer.name) refuse("bearerUnnamed");
  if (sketch.weapon && !sketch.weapon.name) refuse("weaponUnnamed");
  if (isCreated(author.id ?? "", sketch)) refuse("sketchCreated");
}

/** A copy gets back the notes of its original, if the sketch's author may read these. */
async function withNotes(author: User, item: SketchedItem): Promise<Data> {
  const isInPack = item.original.startsWith("Compendium.");
  const original = isInPack ? modelIn(await loadDocument(item.original), ItemModel) : null;
  const notes = original?.parent.testUserPermission(author, "OBSERVER") ? original.notes : "";
  return itemData({ ...item, system: { ...item.system, notes } });
}

/** Whoever will play the bearer: its author, or the player whom a GM has chosen. */
function playerOf(author: User, { player }: Sketch): User | null {
  if (!author.isGM) return author;
  return player ? (game.users.get(player) ?? refuse("playerGone")) : null;
}

async function createPair(draft: CommandDraft, author: User, sketch: Sketch): Promise<void> {
  const { bearer, weapon } = sketch;
  const player = playerOf(author, sketch);
  const uuidFor = (role: Role): string => futureUuid(author.id ?? "", sketch, role);

  async function create(role: Role, actor: SketchedActor, tie: Data, rights = {}): Promise<void> {
    const items = await Promise.all(actor.items.map((item) => withNotes(author, item)));
    const data = actorData(role, { ...actor, system: { ...actor.system, ...tie } });
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE, ...rights };
    draft.create("Actor", { ...data, items, ownership }, undefined, idOf(uuidFor(role)));
  }

  const bonds = weapon ? [newBond(idOf(uuidFor("weapon")))] : [];
  const rights = player ? { [player.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
  await create("bearer", bearer, { bonds }, rights);
  if (player && !player.character) draft.source(player.uuid).character = idOf(uuidFor("bearer"));
  if (!weapon) return;
  // A tenure stores only a name that players know.
  const name = player ? bearer.name : "";
  const tenure = newTenure(draft.newId(), { actor: uuidFor("bearer"), name }, game.time.worldTime);
  await create("weapon", weapon, { bearers: [tenure] });
}

/** Posts a sketch for the GM to approve. It is created at once for a sender who may create actors. */
export const submitSketch = defineCommand(
  "metal.submitSketch",
  { by: "anyone", direct: true, input: { sketch: v.record(v.string(), v.unknown()) } },
  async (draft, input) => {
    const { sender } = draft;
    const sketch =
      parseSketch(JSON.stringify(input.sketch)) ?? refuse("badInput", { field: "sketch" });
    requireReady(sender, sketch);
    const answer = needsApproval(sender) ? "" : "approved";
    draft.post({
      type: "creation",
      system: { sketch: JSON.stringify(sketch), answer },
      visibility: answer && playerOf(sender, sketch) ? "public" : "gm",
      isSenders: true,
    });
    if (answer) await createPair(draft, sender, sketch);
  },
);

export const answerSketch = defineCardCommand(
  "metal.answerSketch",
  { by: "gm", on: CreationCard, input: { answer: v.picklist(ANSWERS) } },
  async (draft, card, { answer }) => {
    const {
      sent,
      status,
      parent: { author },
    } = card;
    if (status !== "waiting" || !sent || !author) return refuse("cardMovedOn");
    draft.edit(card).answer = answer;
    if (answer !== "approved") return;
    requireReady(author, sent);
    await createPair(draft, author, sent);
    draft.source(card.parent.uuid).whisper = [];
  },
);
