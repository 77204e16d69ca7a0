import { signed } from "../core/numbers";
import { t } from "../foundry/i18n";
import { knowledgeOf } from "../secrecy/knowledge";
import { effectsOf } from "./active-effects";
import type { Share } from "./rules/shares";

/** For the `active-effects` partial. */
export interface EffectView {
  uuid: string;
  name: string;
  img: string | null | undefined;
  hint: string;
  /** Whether the effect is switched off. */
  off: boolean;
  own: boolean;
}

/** The effects at work on an actor, if `game.user` may know of them. Its owners also see those that are switched off. */
export function effectViews(actor: Actor | null, { withOff = false } = {}): EffectView[] {
  const effects = actor ? effectsOf(actor) : [];
  if (!actor || effects.length === 0 || !knowledgeOf(actor).traits) return [];
  const own = actor.isOwner;
  return effects
    .filter(({ active, disabled }) => active || (disabled && own && withOff))
    .map(({ uuid, name, img, parent, disabled }) => ({
      uuid,
      name,
      img,
      hint:
        parent instanceof Item && own
          ? t("BM.ActiveEffect.ofItem", { item: parent.name })
          : t("BM.ActiveEffect.hint"),
      off: disabled,
      own,
    }));
}

/** A number with the shares that count in it, such as `5 dont Élan +1`. One that cannot be counted is only named. */
export function withShares(value: number | string, shares: readonly Share[] = []): string {
  const counted = shares.filter((share) => share.value !== 0);
  const spelt = counted.map((share) => `${share.label} ${signed(share.value)}`).join(", ");
  const total = spelt ? t("BM.ActiveEffect.including", { value, shares: spelt }) : `${value}`;
  const named = withEffectNames(
    "",
    shares.filter((share) => share.value === 0),
  );
  return named ? `${total} (${named})` : total;
}

/** An explanation, followed by the names of the effects on what its number is worked out from. */
export function withEffectNames(why: string, shares: readonly Share[]): string {
  const names = shares.map(({ label }) => label).join(", ");
  return [why, names && t("BM.ActiveEffect.under", { names })].filter(Boolean).join(" · ");
}
