import { iconPath } from "../../platform/core/system";
import { TOGGLED_KINDS, type ConditionKind } from "../rules/fighter/condition";

/** The conditions that show on a token. The holder's end of a tie shows only on sheets and in the tracker. */
export const STATUS_ICONS: Partial<Record<ConditionKind, string>> = {
  dead: iconPath("death-skull"),
  unconscious: iconPath("knockout"),
  surrendered: iconPath("flying-flag"),
  surprised: iconPath("surprised"),
  prone: iconPath("falling"),
  blinded: iconPath("blindfold"),
  bleeding: iconPath("bleeding-wound"),
  dying: iconPath("sands-of-time"),
  incapacitated: iconPath("broken-bone"),
  useless: iconPath("arm-sling"),
  stunned: iconPath("knocked-out-stars"),
  noAttack: iconPath("sword-break"),
  entangled: iconPath("fishing-net"),
  gripped: iconPath("grab"),
  pinned: iconPath("sword-clash"),
  impaled: iconPath("pierced-body"),
  close: iconPath("backstab"),
  pushed: iconPath("push"),
  silenced: iconPath("silence"),
  reloading: iconPath("quiver"),
  dropped: iconPath("drop-weapon"),
  taken: iconPath("snatch"),
  broken: iconPath("shattered-sword"),
  sundered: iconPath("armor-punch"),
  bandaged: iconPath("bandage-roll"),
  fatigued: iconPath("tired-eye"),
};

export const statuses = Object.entries(STATUS_ICONS).map(([id, img]) => ({
  id,
  img,
  hud: TOGGLED_KINDS.some((kind) => kind === id),
}));
