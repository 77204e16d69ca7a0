/*
 * Making an actor of every god-weapon item of the world. The items go last, and each actor's id follows from its item:
 * so a run that is cut short loses nothing, and the next one makes nothing twice.
 */
import { isData, isSame, type Data } from "../../platform/core/data";
import { namedRow } from "../../platform/core/names";
import { refuse } from "../../platform/core/refusal";
import { uuidOf } from "../../platform/core/uuid";
import { leasedStore } from "../../platform/engine/relay/leader";
import type { Write } from "../../platform/engine/transactions/store";
import { dataOf, findDocument } from "../../platform/foundry/adapter";
import { t } from "../../platform/foundry/i18n";
import { findModel, itemsOf, modelIn, modelsIn } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { copyFromPack } from "../god-weapons/commands";
import { newTenure, type Tenure } from "../god-weapons/model";
import { actorOfItem, bondOfItem, weaponIdOf } from "./god-weapon-item";
import { FIRST_TENURE, type MigratedWeapon } from "./god-weapon-steps";
import { LegacyWeaponModel } from "./legacy-weapon-model";
import { rewriteCards } from "./migrate-cards";

const legacyWeaponsOf = (actor: Actor | null | undefined): Item[] =>
  actor ? itemsOf(actor, LegacyWeaponModel).map(({ parent }) => parent) : [];

/** Writes, then stops the run unless `isDone` holds. */
async function write(writes: Write[], isDone: (write: Write) => boolean): Promise<void> {
  if (writes.length === 0) return;
  await leasedStore.write(writes, { more: false });
  const failed = writes.find((each) => !isDone(each));
  if (failed)
    refuse("migrationFailed", { name: findDocument(failed.uuid)?.name ?? "", uuid: failed.uuid });
}

const exists = ({ uuid }: { uuid: string }): boolean => findDocument(uuid) !== null;

/** The actor that an item becomes. An unlinked token's item joins its base actor's weapon, unless the token has altered it. */
function migratedFrom(item: Item): MigratedWeapon {
  const data = dataOf(item);
  const base = item.parent?.token?.baseActor;
  const shared = base && weaponIdOf(uuidOf("Item", item.id ?? "", base.uuid), data);
  const id = shared && game.actors.has(shared) ? shared : weaponIdOf(item.uuid, data);
  return { id, item: data };
}

function firstTenures({ parent }: Item): Tenure[] {
  const bearer = modelIn(parent, MetalActor);
  return bearer ? [newTenure(FIRST_TENURE, namedRow(bearer.name), null)] : [];
}

async function actorData(item: Item): Promise<Data> {
  const original = modelIn(item, LegacyWeaponModel)?.original;
  const unnamed = { aspect: t("TYPES.Item.aspect"), power: t("TYPES.Item.power") };
  const data = (original && (await copyFromPack(original))) || actorOfItem(dataOf(item), unnamed);
  const system = {
    ...(isData(data.system) && data.system),
    bearers: firstTenures(item),
    formerItem: item.id,
  };
  // A borne weapon takes its players from its bearer.
  return { ...data, system, ...(!item.parent && { ownership: dataOf(item).ownership }) };
}

async function createActors(items: Item[]): Promise<void> {
  const writes: Write[] = [];
  for (const item of items) {
    const { id } = migratedFrom(item);
    if (game.actors.has(id)) continue;
    const data = { ...(await actorData(item)), _id: id };
    writes.push({ op: "create", uuid: uuidOf("Actor", id), data });
  }
  await write(writes, exists);
}

/** The write that gives an actor bonds for its items. A token gets no bond for a weapon that it had lost or altered. */
function bondsWrite(actor: Actor): Write[] {
  const bearer = modelIn(actor, MetalActor);
  if (!bearer) return [];
  const own = legacyWeaponsOf(actor).map(migratedFrom);
  const inherited = legacyWeaponsOf(actor.token?.baseActor).map(migratedFrom);
  const isMigrating = (id: string): boolean =>
    [...own, ...inherited].some((each) => each.id === id);
  const stored = bearer._source.bonds;
  const bonds = [
    ...stored.filter(({ id }) => !isMigrating(id)),
    ...own.map(({ id, item }) => bondOfItem(id, item)),
  ];
  return isSame(bonds, stored)
    ? []
    : [{ op: "update", uuid: actor.uuid, update: { "system.bonds": bonds } }];
}

function bindBearers(actors: Actor[]): Promise<void> {
  const isBound = ({ uuid }: Write): boolean =>
    modelsIn([findDocument(uuid)], MetalActor).every(
      ({ parent }) => bondsWrite(parent).length === 0,
    );
  return write(actors.flatMap(bondsWrite), isBound);
}

function deleteItems(items: Item[]): Promise<void> {
  const writes = items.map(({ uuid }): Write => ({ op: "delete", uuid }));
  return write(writes, (each) => !exists(each));
}

const publicNameOf = (uuid: string): string => findModel(uuid, MetalActor)?.name.publicName ?? "";

export async function migrateWeaponItems(): Promise<void> {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter(({ actorLink }) => !actorLink),
  );
  const tokenActors = (): Actor[] => tokens.flatMap(({ actor }) => actor ?? []);
  // Only these: an item that comes meanwhile waits for the run that it sets off.
  const ofWorld = [
    ...modelsIn(game.items, LegacyWeaponModel).map(({ parent }) => parent),
    ...game.actors.contents.flatMap(legacyWeaponsOf),
  ];
  const ofTokens = new Set(
    tokenActors()
      .flatMap(legacyWeaponsOf)
      .map(({ uuid }) => uuid),
  );
  const leftOnTokens = (): Item[] =>
    tokenActors()
      .flatMap(legacyWeaponsOf)
      .filter(({ uuid }) => ofTokens.has(uuid));

  // Base actors go first at each stage, since their tokens are told apart from them.
  await createActors(ofWorld);
  await createActors(leftOnTokens());
  const items = [...ofWorld, ...leftOnTokens()];
  await rewriteCards(new Map(items.map((item) => [item.uuid, migratedFrom(item)])), publicNameOf);
  await bindBearers(game.actors.contents);
  await bindBearers(tokenActors());
  await deleteItems(ofWorld);
  await deleteItems(leftOnTokens());
}
