/*
 * The leader makes an actor of each god-weapon that an import has brought, unless the world has it already. The item
 * that carried it goes last, so a run that is cut short loses nothing.
 */
import * as v from "valibot";
import type { Data } from "../../../platform/core/data";
import { namedRow } from "../../../platform/core/names";
import { phrase } from "../../../platform/core/refusal";
import { SYSTEM_ID } from "../../../platform/core/system";
import { uuidOf } from "../../../platform/core/uuid";
import type { Write } from "../../../platform/engine/transactions/store";
import { findDocument } from "../../../platform/foundry/adapter";
import { notify, t } from "../../../platform/foundry/i18n";
import { checkData } from "../../../platform/migrations/incoming";
import { findModel, gmIds, modelIn } from "../../../platform/models/lookup";
import { MetalActor } from "../../actors/metal-actor";
import { exists, writeOrStop } from "../../migrations/checked-writes";
import { weaponNamed } from "../bearers";
import { currentTenure, GodWeaponModel, type Tenure } from "../model";
import {
  areAlike,
  arrivalData,
  PARCEL_FLAG,
  parcelSchema,
  storedParcelOf,
  weaponIn,
  type Parcel,
} from "./parcel";

interface Arrival {
  parcel: Parcel;
  /** The parcel's god-weapon, in memory. */
  carried: GodWeaponModel;
  bearer: MetalActor | null;
}

/** Null if the file was damaged, or passes a limit. */
function arrivalOf(item: Item): Arrival | null {
  try {
    const parcel = v.parse(parcelSchema, storedParcelOf(item));
    checkData("Actor", parcel.weapon);
    const carried = weaponIn(parcel);
    return carried && { parcel, carried, bearer: modelIn(item.parent, MetalActor) };
  } catch {
    return null;
  }
}

/** The tenure that the weapon left with, for the actor that its bearer has become. */
function resumedTenure({ carried, bearer }: Arrival): Tenure | null {
  const tenure = currentTenure(carried._source.bearers);
  // A second god-weapon kills its bearer, which is the GM's to decide.
  if (!tenure || !bearer || bearer.isBearer) return null;
  const hasBegun = tenure.from !== null && tenure.from <= game.time.worldTime;
  return { ...tenure, ...namedRow(bearer.name), from: hasBegun ? tenure.from : null };
}

const create = (uuid: string, data: Data): Promise<void> =>
  writeOrStop([{ op: "create", uuid, data }], exists);

async function createWeapon(arrival: Arrival): Promise<GodWeaponModel | null> {
  const { parcel, carried } = arrival;
  const id = game.actors.has(parcel.id) ? foundry.utils.randomID() : parcel.id;
  const uuid = uuidOf("Actor", id);
  await create(uuid, { ...arrivalData(carried, resumedTenure(arrival)), _id: id });
  return findModel(uuid, GodWeaponModel);
}

/** Gives a bearer its bond, if the weapon names it and it has none. */
async function bind({ parcel, bearer }: Arrival, weapon: GodWeaponModel): Promise<void> {
  if (!bearer || weapon.bearerUuid !== bearer.uuid || bearer.borne(weapon.uuid)) return;
  const bonds = [...bearer._source.bonds, { ...parcel.bond, id: weapon.parent.id }];
  const write: Write = { op: "update", uuid: bearer.uuid, update: { "system.bonds": bonds } };
  await writeOrStop([write], () => Boolean(currentBearer(bearer)?.borne(weapon.uuid)));
}

/** An update gives an actor a new model. */
const currentBearer = ({ uuid }: MetalActor): MetalActor | null => findModel(uuid, MetalActor);

function askGm({ parcel, bearer }: Arrival, weapon: GodWeaponModel, lived: boolean): Promise<void> {
  const id = foundry.utils.randomID();
  return create(uuidOf("ChatMessage", id), {
    _id: id,
    type: "arrival",
    content: t("TYPES.ChatMessage.arrival"),
    whisper: gmIds(),
    system: {
      weapon: weapon.uuid,
      bearer: bearer?.uuid ?? "",
      parcel: lived ? JSON.stringify(parcel) : "",
    },
  });
}

async function settle(arrival: Arrival): Promise<void> {
  const { parcel, carried, bearer } = arrival;
  const living =
    modelIn(game.actors.get(parcel.id), GodWeaponModel) ?? weaponNamed(carried.parent.name);
  const weapon = living ?? (await createWeapon(arrival));
  if (!weapon) return;
  await bind(arrival, weapon);
  const isWhole = bearer ? Boolean(currentBearer(bearer)?.borne(weapon.uuid)) : !living;
  if (!isWhole || (living && !areAlike(living, carried)))
    await askGm(arrival, weapon, living !== null);
}

/** Leaves the item with its figures alone, from which it is migrated like one of format 1. */
function dropParcel({ uuid, name }: Item): Promise<void> {
  notify("warn", phrase("BM.Arrival.damaged", { name }));
  const update = { [`flags.${SYSTEM_ID}.${PARCEL_FLAG}`]: null };
  return writeOrStop([{ op: "update", uuid, update }], exists);
}

export const isCarrier = (item: Item): boolean => storedParcelOf(item) !== null;

/** List a base actor's items before its tokens', which go with them. */
export async function unpackWeapons(carriers: Item[]): Promise<void> {
  for (const item of carriers) {
    if (!findDocument(item.uuid)) continue;
    const arrival = arrivalOf(item);
    if (!arrival) {
      await dropParcel(item);
      continue;
    }
    await settle(arrival);
    await writeOrStop([{ op: "delete", uuid: item.uuid }], (write) => !exists(write));
  }
}
