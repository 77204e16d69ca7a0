/* What the fallen of a conflict carried, as the card of its end lists it for the GM. */
import * as v from "valibot";
import { wholePartyOf } from "../../platform/actors/party";
import { parseJson } from "../../platform/core/json";
import { namedRow, nameIn, type NamedRow } from "../../platform/core/names";
import type { Phrase } from "../../platform/core/refusal";
import { buildDocument, dataOf } from "../../platform/foundry/adapter";
import { say, sayText, t } from "../../platform/foundry/i18n";
import { quantityOf } from "../../platform/giving/command";
import { ItemModel } from "../../platform/models/base";
import { isCopy } from "../../platform/models/copies";
import { group, list, text } from "../../platform/models/fields";
import { findModel, itemsOf, modelsIn } from "../../platform/models/lookup";
import { CharacterModel, party } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { coinName, COINS, COMMON_CHEST, hasPurse, type Coin, type Purse } from "./model";

export interface Fallen extends NamedRow {
  id: string;
  /** The UUID of the actor whom its god-weapons name as their bearer, if it had any. */
  bearer: string;
  /** What a copy carried, as JSON, since the end of its fight deletes it. Empty for anyone else. */
  carried: string;
  /** The keys of the lots that have been sent. */
  sent: string[];
}

export const fallenField = list(
  group<Fallen>({
    id: text(),
    actor: text(),
    name: text(),
    bearer: text(),
    carried: text(),
    sent: list(text()),
  }),
);

/** One item or one kind of coin on one of the fallen. */
export interface Lot {
  key: string;
  thing: ItemModel | Coin;
  what: string | Phrase;
  quantity: number;
}

interface Carried {
  purse: Partial<Purse>;
  things: ItemModel[];
}

const carriedSchema = v.object({
  purse: v.record(v.picklist(COINS), v.number()),
  items: v.array(v.record(v.string(), v.unknown())),
});

const carriedBy = (model: MetalActor): Carried => ({
  purse: hasPurse(model) ? model.purse : {},
  things: itemsOf(model.parent, ItemModel).filter(({ isThing }) => isThing),
});

function lotsIn(id: string, { purse, things }: Carried): Lot[] {
  const items = things.map((thing) => ({
    key: `${id}-${thing.parent.id}`,
    thing,
    what: thing.parent.name,
    quantity: quantityOf(thing),
  }));
  const coins = COINS.map((coin) => ({
    key: `${id}-${coin}`,
    thing: coin,
    what: coinName(coin),
    quantity: purse[coin] ?? 0,
  }));
  return [...items, ...coins].filter(({ quantity }) => quantity > 0);
}

/** What is left on one of the fallen: on its sheet, or on the card once a copy is deleted. */
export function lotsOf({ id, actor, carried, sent }: Fallen): Lot[] {
  const model = findModel(actor, MetalActor);
  if (model) return lotsIn(id, carriedBy(model));
  const { purse = {}, items = [] } = parseJson(carriedSchema, carried) ?? {};
  const built = items.map((item) => buildDocument("Item", item, null));
  const lots = lotsIn(id, { purse, things: modelsIn(built, ItemModel) });
  return lots.filter(({ key }) => !sent.includes(key));
}

/** The players' own are left their gear for as long as they live. */
function hasFallen(model: MetalActor): boolean {
  if (model.parent.hasPlayerOwner || wholePartyOf(CharacterModel).some((each) => each === model))
    return model.state === "dead";
  // Whoever fled or yielded is in another state, and keeps their things.
  return model.isHelpless || (model.state === "standing" && model.isExhausted);
}

export function fallenAmong(models: MetalActor[], newId: () => string): Fallen[] {
  return models.filter(hasFallen).map((model) => {
    const { purse, things } = carriedBy(model);
    const items = things.map(({ parent }) => dataOf(parent));
    return {
      id: newId(),
      ...namedRow(model.name),
      bearer: model.godWeapons[0]?.weapon.bearerUuid ?? "",
      carried: isCopy(model.parent) ? JSON.stringify({ purse, items }) : "",
      sent: [],
    };
  });
}

interface FallenView {
  name: string;
  lots: { key: string; label: string }[];
  /** The bearer whose god-weapon the GM may offer. */
  bearer: string | null;
}

/** For the `spoils` partial. */
export interface SpoilsView {
  fallen: FallenView[];
  /** Empty when only a god-weapon is left. */
  takers: { uuid: string; name: string }[];
}

function fallenView(row: Fallen): FallenView {
  const bearer = [row.actor, row.bearer].find((uuid) => findModel(uuid, MetalActor)?.isBearer);
  return {
    name: say(nameIn(row)),
    lots: lotsOf(row).map(({ key, what, quantity }) => ({
      key,
      label: quantity > 1 ? `${sayText(what)} × ${quantity}` : sayText(what),
    })),
    bearer: row.bearer ? (bearer ?? null) : null,
  };
}

/** Null for a player, and once nothing is left. */
export function spoilsView(rows: readonly Fallen[]): SpoilsView | null {
  if (!game.user.isGM) return null;
  const fallen = rows.map(fallenView).filter(({ lots, bearer }) => lots.length > 0 || bearer);
  if (fallen.length === 0) return null;
  const chest = { uuid: COMMON_CHEST, name: t("BM.Belongings.commonChest") };
  const living = party()
    .filter(({ state }) => state !== "dead")
    .map(({ uuid, name }) => ({ uuid, name: say(name) }));
  return { fallen, takers: fallen.some(({ lots }) => lots.length > 0) ? [chest, ...living] : [] };
}

/** The UUIDs of the actors that `spoilsView` draws. */
export function actorsInSpoils(rows: readonly Fallen[]): string[] {
  if (rows.length === 0) return [];
  const fallen = rows.flatMap(({ actor, bearer }) => (bearer ? [actor, bearer] : [actor]));
  return [...fallen, ...party().map(({ uuid }) => uuid)];
}
