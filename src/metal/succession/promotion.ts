/* A figurant becomes a character. A new actor takes its place, as Foundry's documents keep their type. */
import * as v from "valibot";
import { deleteCopies } from "../../platform/combat/spent-copies";
import { isData, type Data } from "../../platform/core/data";
import { phrase } from "../../platform/core/refusal";
import { idOf } from "../../platform/core/uuid";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { itemsIn } from "../../platform/engine/transactions/keeping";
import { dataOf, openSheet, sheetOf, sourceOf } from "../../platform/foundry/adapter";
import { t } from "../../platform/foundry/i18n";
import { isCopy } from "../../platform/models/copies";
import { itemsOf, requireModel } from "../../platform/models/lookup";
import { standsFor } from "../../platform/secrecy/knowledge";
import { defineControl } from "../../platform/ui/controls";
import { FigurantModel } from "../actors/figurant";
import { ArmourModel } from "../actors/items";
import { prototypeIn } from "../actors/unique";
import { dropBond, moveTenures } from "../god-weapons/bonds";
import { highest } from "../rules/rolling/roller";

/** The stored fields that mean the same for a figurant and for a character. */
const SHARED_FIELDS = [
  "state",
  "monster",
  "unarmed",
  "social",
  "bonds",
  "conditions",
  "description",
  "purse",
];

/** A character has no field for a speciality or an extra, so its notes keep them. */
function notesOf(figurant: FigurantModel): string {
  return (["speciality", "extra"] as const)
    .filter((rank) => figurant[rank])
    .map((rank) => t("BM.Promotion.note", { rank: t(`BM.Rank.${rank}`), text: figurant[rank] }))
    .map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`)
    .join("");
}

/** A character's armour is always an item. */
function armourItems(draft: CommandDraft, { parent, armour }: FigurantModel): Data[] {
  const worn = itemsOf(parent, ArmourModel).filter(({ equipped }) => equipped);
  if (armour <= highest(worn.map(({ protection }) => protection))) return [];
  const name = t("TYPES.Item.armour");
  return [{ _id: draft.newId(), type: "armour", name, system: { protection: armour } }];
}

const tokensOf = (actor: Actor): TokenDocument[] =>
  actor.token
    ? [actor.token]
    : game.scenes.contents.flatMap(({ tokens }) =>
        tokens.filter(({ actorId }) => actorId === actor.id),
      );

/** Gives a figurant's token to the character, with the side, the bar and the sight that a character's token has. */
function handOverToken(draft: CommandDraft, token: TokenDocument, actorId: string): void {
  const source = draft.source(token.uuid);
  const disposition = CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  Object.assign(source, { actorId, actorLink: true, disposition });
  if (isData(source.bar1)) source.bar1.attribute = "effortBar";
  if (isData(source.sight) && source.sight.enabled === false) source.sight.enabled = true;
}

/** Puts the actor at `uuid` wherever the figurant was. One that is a pattern for unlinked tokens stays, for their sake. */
function takePlaceOf(draft: CommandDraft, figurant: FigurantModel, uuid: string): void {
  const { parent: actor } = figurant;
  const actorId = idOf(uuid);
  const tokens = tokensOf(actor);
  const own = tokens.filter((token) => token.actor === actor);
  const rows = game.combats.contents.flatMap(({ combatants }) =>
    combatants.filter((row) => standsFor(row, actor)),
  );
  for (const token of own) handOverToken(draft, token, actorId);
  for (const row of rows) draft.source(row.uuid).actorId = actorId;
  for (const user of game.users.filter(({ character }) => character === actor))
    draft.source(user.uuid).character = actorId;
  draft.transfer({ from: own.map((token) => token.uuid), to: [uuid] });
  moveTenures(draft, figurant, uuid);
  if (actor.token) return;
  const isOnePerson = own.length === tokens.length && (isCopy(actor) || figurant.isUnique);
  if (isOnePerson && isCopy(actor)) deleteCopies(draft, [actor]);
  else if (isOnePerson) draft.delete(actor);
  else for (const weapon of figurant.partners) dropBond(draft, figurant, weapon.uuid);
}

/** Creates the character that a figurant becomes, under the command's id. Returns its UUID. */
export function promote(draft: CommandDraft, figurant: FigurantModel): string {
  const { parent: actor } = figurant;
  const { img, system, items, effects, folder, ownership } = dataOf(actor);
  const { name } = actor.token ?? actor;
  const { texture } = actor.token ? sourceOf(actor.token) : prototypeIn(sourceOf(actor));
  const shared = Object.entries(isData(system) ? system : {}).filter(([field]) =>
    SHARED_FIELDS.includes(field),
  );
  const data = {
    type: "character",
    name,
    img,
    folder: isCopy(actor) ? null : folder,
    ownership,
    effects,
    prototypeToken: { name, texture },
    system: { ...Object.fromEntries(shared), notes: notesOf(figurant) },
    items: [...itemsIn({ items }), ...armourItems(draft, figurant)],
  };
  const uuid = draft.create("Actor", data, undefined, draft.id);
  takePlaceOf(draft, figurant, uuid);
  return uuid;
}

export const promoteFigurant = defineCommand(
  "metal.promote",
  { by: "gm", input: { actor: v.string() } },
  (draft, { actor }) => {
    const figurant = requireModel(actor, FigurantModel);
    const name = { ...figurant.name, actor: promote(draft, figurant) };
    // Unlike an heir, this character may stay the GM's: a name that players could not see stays hidden.
    const { token } = figurant.parent;
    const { displayName } = token ? sourceOf(token) : prototypeIn(sourceOf(figurant.parent));
    Object.assign(prototypeIn(draft.source(name.actor)), { displayName });
    draft.notice(phrase("BM.Promotion.done", { name }), { for: "gm" });
  },
);

export const makeCharacter = defineControl(
  "metal.makeCharacter",
  { actor: v.string() },
  async (input) => {
    const sheet = sheetOf(requireModel(input.actor, FigurantModel).parent);
    const id = await promoteFigurant(input);
    if (!id) return null;
    await sheet?.close();
    openSheet(game.actors.get(id));
    return id;
  },
);
