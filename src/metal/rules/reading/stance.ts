import { labelKey } from "../../../platform/import/rules/words";
import type { FigurantEntry } from "./figurant";
import { FIGHTING, SHOOTING } from "./vocabulary";

/** Whether a figurant's speciality is a way to fight that it can use, or one of its weapons. */
export function attacksWithSpeciality({ speciality, weapons }: FigurantEntry): boolean {
  const key = labelKey(speciality);
  if (!key) return false;
  if (SHOOTING.test(key)) return weapons.some(({ projectile }) => projectile);
  return (
    FIGHTING.test(key) || weapons.some(({ name }) => ` ${labelKey(name)} `.includes(` ${key} `))
  );
}
