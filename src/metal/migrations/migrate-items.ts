/*
 * Making an actor of every god-weapon item of the world. The items go last, and each actor's id follows from its item:
 * so a run that is cut short loses nothing, and the next one makes nothing twice.
 */
import { isData, isSame, type Data } from "../../platform/core/data";
import { namedRow } from "../../platform/core/names";
import { phrase } from "../../platform/core/refusal";
import { uuidOf } from "../../platform/core/uuid";
import type { Write } from "../../platform/engine/transactions/store";
import { dataOf, findDocument } from "../../platform/foundry/adapter";
import { notify, t } from "../../platform/foundry/i18n";
import { findModel, itemsOf, modelIn, modelsIn } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { weaponNamed } from "../god-weapons/bearers";
import { copyFromPack } from "../god-weapons/commands";
import { newTenure, type Tenure } from "../god-weapons/model";
import { isCarrier, unpackWeapons } from "../god-weapons/travel/unpacking";
import { exists, writeOrStop } from "./checked-writes";
import { actorOfItem, bondOfItem, weaponIdOf } from "./god-weapon-item";
import { FIRST_TENURE, type MigratedWeapon } from "./god-weapon-steps";
import { LegacyWeaponModel } from "./legacy-weapon-model";
import { rewriteCards } from "./migrate-cards";

const weaponItemsOf = (actor: Actor | null | undefined): Item[] =>
  actor ? itemsOf(actor, LegacyWeaponModel).map(({ parent }) => parent) : [];

const looseWeaponItems = (): Item[] =>
  modelsIn(game.items, LegacyWeaponModel).map(({ parent }) => parent);

/** An item that carries a whole god-weapon is unpacked instead. */
const isLegacy = (item: Item): boolean => !isCarrier(item);

const legacyWeaponsOf = (actor: Actor | null | undefined): Item[] =>
  weaponItemsOf(actor).filter(isLegacy);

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

/** Such an item has no id in common with the world's god-weapon, and may be another one: so it is created, and the GM told. */
function warnOfNamesakes(items: Item[]): void {
  for (const item of items) {
    if (!game.actors.has(migratedFrom(item).id) && weaponNamed(item.name))
      notify("warn", phrase("BM.Arrival.namesake", { name: item.name }));
  }
}

async function createActors(items: Item[]): Promise<void> {
  const writes: Write[] = [];
  for (const item of items) {
    const { id } = migratedFrom(item);
    if (game.actors.has(id)) continue;
    const data = { ...(await actorData(item)), _id: id };
    writes.push({ op: "create", uuid: uuidOf("Actor", id), data });
  }
  await writeOrStop(writes, exists);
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
  return writeOrStop(actors.flatMap(bondsWrite), isBound);
}

function deleteItems(items: Item[]): Promise<void> {
  const writes = items.map(({ uuid }): Write => ({ op: "delete", uuid }));
  return writeOrStop(writes, (each) => !exists(each));
}

const publicNameOf = (uuid: string): string => findModel(uuid, MetalActor)?.name.publicName ?? "";

export async function migrateWeaponItems(): Promise<void> {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter(({ actorLink }) => !actorLink),
  );
  const tokenActors = (): Actor[] => tokens.flatMap(({ actor }) => actor ?? []);
  const everyone = [...game.actors, ...tokenActors()];
  await unpackWeapons(
    [...looseWeaponItems(), ...everyone.flatMap(weaponItemsOf)].filter(isCarrier),
  );

  // Only these: an item that comes meanwhile waits for the run that it sets off.
  const ofWorld = [
    ...looseWeaponItems().filter(isLegacy),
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

  warnOfNamesakes(ofWorld);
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
