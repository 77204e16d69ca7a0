import { tile } from "../../platform/system";
import { SIMPLE_KINDS, type Kind } from "../rules/conditions";

/** The conditions that show on a token. The holder's side of a tie shows only on sheets and in the tracker. */
export const STATUS_ICONS: Partial<Record<Kind, string>> = {
  dead: tile("death-skull"),
  unconscious: tile("knockout"),
  surrendered: tile("flying-flag"),
  surprised: tile("surprised"),
  prone: tile("falling"),
  blinded: tile("blindfold"),
  bleeding: tile("bleeding-wound"),
  dying: tile("sands-of-time"),
  incapacitated: tile("broken-bone"),
  useless: tile("arm-sling"),
  stunned: tile("knocked-out-stars"),
  noAttack: tile("sword-break"),
  entangled: tile("fishing-net"),
  gripped: tile("grab"),
  pinned: tile("sword-clash"),
  impaled: tile("pierced-body"),
  close: tile("backstab"),
  pushed: tile("push"),
  silenced: tile("silence"),
  reloading: tile("quiver"),
  dropped: tile("drop-weapon"),
  taken: tile("snatch"),
  broken: tile("shattered-sword"),
  sundered: tile("armor-punch"),
  bandaged: tile("bandage-roll"),
  fatigued: tile("tired-eye"),
};

export const statuses = Object.entries(STATUS_ICONS).map(([id, img]) => ({
  id,
  img,
  hud: SIMPLE_KINDS.some((kind) => kind === id),
}));
