import { stableId } from "../core/text";
import { setStatusEffects } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { rulesets, worldRuleset } from "../models/rulesets";

/** For the `statuses` partial. */
export interface StatusView {
  id: string;
  img: string;
  label: string;
}

export function statusViews(ids: readonly string[]): StatusView[] {
  const known = rulesets.flatMap((ruleset) => ruleset.statuses);
  return ids.map((id) => ({
    id,
    img: known.find((status) => status.id === id)?.img ?? "",
    label: t(`BM.Status.${id}`),
  }));
}

/** The statuses that the world's ruleset derives from actors' data. */
export const managedStatuses = (): string[] => worldRuleset().statuses.map(({ id }) => id);

export function registerStatuses(): void {
  const ours = worldRuleset().statuses.map((status) => ({
    ...status,
    _id: stableId(status.id),
    name: `BM.Status.${status.id}`,
  }));
  const others = CONFIG.statusEffects.filter(({ id }) => !managedStatuses().includes(id));
  setStatusEffects([...ours, ...others.map((status) => ({ ...status }))]);
}
