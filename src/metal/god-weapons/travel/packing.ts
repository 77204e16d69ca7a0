/* An export of a bearer, or its entry in a pack, carries its god-weapons. */
import { isData, type Data } from "../../../platform/core/data";
import { FORMAT_VERSION, SYSTEM_ID } from "../../../platform/core/system";
import { configOf, dataOf, extendExports } from "../../../platform/foundry/adapter";
import { modelIn } from "../../../platform/models/lookup";
import { MetalActor } from "../../actors/metal-actor";
import type { BorneWeapon } from "../borne-weapon";
import { PARCEL_FLAG, type Parcel } from "./parcel";

function withoutSecrets(notes: string): string {
  const { body } = new DOMParser().parseFromString(notes, "text/html");
  for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return body.innerHTML;
}

function parcelOf({ parent, weapon, bond }: BorneWeapon): Parcel {
  const { name, type, img, items, effects, flags, prototypeToken } = dataOf(parent);
  const system = structuredClone(weapon._source);
  // A bearer's player may only observe the weapon, and then does not read the secrets of its notes.
  if (!parent.isOwner) system.notes = withoutSecrets(system.notes);
  // Our own flags are about this world's users.
  if (isData(flags)) delete flags[SYSTEM_ID];
  return {
    id: bond.id,
    weapon: { name, type, img, system, items, effects, flags, prototypeToken },
    bond: { ...structuredClone(bond) },
  };
}

/** The item shows as a plain weapon in a pack, and until the GM's tab has unpacked it. */
function carrierOf(borne: BorneWeapon): Data {
  const { skill, menace, cover, range, projectile } = borne.weapon._source;
  const { equipped } = borne;
  return {
    _id: borne.bond.id,
    type: "godWeapon",
    name: borne.parent.name,
    img: borne.parent.img,
    system: { version: FORMAT_VERSION, skill, menace, cover, range, projectile, equipped },
    flags: { [SYSTEM_ID]: { [PARCEL_FLAG]: parcelOf(borne) } },
  };
}

export function packWeaponsWithBearers(): void {
  extendExports(configOf("Actor").documentClass, (data, actor) => {
    const carriers = modelIn(actor, MetalActor)?.godWeapons.map(carrierOf) ?? [];
    if (carriers.length === 0) return;
    const items = Array.isArray(data.items) ? data.items.filter(isData) : [];
    const others = items.filter((item) => !carriers.some(({ _id }) => _id === item._id));
    data.items = [...others, ...carriers];
  });
}
