import {
  boolean,
  choice,
  group,
  list,
  maybe,
  number,
  text,
  whole,
  type Fields,
} from "../../platform/models/fields";
import { conditionField } from "../conditions/fields";
import { augmentationsField, effectsField } from "../god-weapons/powers/model";
import { STATES } from "../rules/overrun";
import { ASPECT_USES } from "../rules/pool";
import { NOT_REROLLED, type Die, type PoolPart, type TestAspect } from "../rules/rolled-test";
import {
  FATES,
  type Ask,
  type Exchange,
  type GivenPool,
  type Hit,
  type HitReport,
  type Rectification,
  type Shift,
  type Strike,
  type TestData,
} from "../rules/rolling/exchange";
import {
  RESTORED,
  type Bonus,
  type PowerUse,
  type Restoration,
} from "../rules/rolling/power-effects";
import { PURPOSE_KINDS, type StoredStake } from "../rules/rolling/refs";

const bonusesField = list(group<Bonus>({ label: text(), value: whole(0, -9999) }));

export const testField = group<TestData>({
  id: text(),
  actor: text(),
  name: text(),
  skill: text(),
  rank: text(),
  purpose: choice(PURPOSE_KINDS),
  target: text(),
  refs: list(text()),
  simple: boolean(),
  barred: list(text()),
  paid: whole(),
  entries: list(text()),
  rolledAt: maybe(number()),
  base: whole(),
  baseShares: bonusesField,
  aspects: list(
    group<TestAspect>({
      id: text(),
      name: text(),
      score: whole(1, 1, 5),
      use: choice(ASPECT_USES),
      blood: whole(),
      spent: boolean(),
    }),
  ),
  difficulty: whole(0, -99, 99),
  parts: list(group<PoolPart>({ source: text(), dice: whole(0, -9999), label: text() })),
  risks: whole(),
  blood: whole(),
  threshold: whole(6),
  automatic: boolean(),
  dice: list(group<Die>({ face: whole(1, 1, 6), was: whole(NOT_REROLLED, 0, 6) })),
  facilities: whole(),
  grantedQualities: whole(0, -9999),
  reasons: list(text()),
});

const askField = group<Ask>({
  id: text(),
  actor: text(),
  name: text(),
  purpose: choice(PURPOSE_KINDS),
  skill: text(),
  otherSkills: list(text()),
  difficulty: whole(0, -99, 99),
  simple: boolean(),
  alone: boolean(),
  mustRoll: boolean(),
  pool: maybe(group<GivenPool>({ name: text(), dice: whole(), user: text() })),
  refs: list(text()),
  declined: boolean(),
  secret: boolean(),
});

const useField = group<PowerUse>({
  description: text(),
  feedsExal: boolean(),
  targets: list(text()),
  effects: effectsField,
  augmentations: augmentationsField,
  bought: list(text()),
  restored: list(
    group<Restoration>({
      id: text(),
      actor: text(),
      name: text(),
      kind: choice(RESTORED),
      amount: whole(),
    }),
  ),
});

const shiftsField = list(group<Shift>({ field: text(), from: whole(), to: whole() }));

const hitField = group<Hit>({
  id: text(),
  actor: text(),
  name: text(),
  fixed: maybe(whole()),
  onSuccess: boolean(),
  onFailureOf: text(),
  tension: whole(),
  share: maybe(whole()),
  override: maybe(whole()),
  cover: whole(),
  coverBonuses: bonusesField,
  undefended: boolean(),
  inflicts: maybe(conditionField),
  fate: choice(FATES),
  spared: boolean(),
  secret: boolean(),
  bearer: boolean(),
  distance: maybe(number()),
  applied: maybe(
    group<HitReport>({
      damage: whole(),
      rupture: whole(),
      overrun: whole(),
      status: text(),
      noted: whole(),
      shifts: shiftsField,
    }),
  ),
  takenAfter: whole(),
  stateBefore: choice(STATES),
  rectifications: list(
    group<Rectification>({
      id: text(),
      from: whole(),
      to: whole(),
      reason: text(),
      shifts: shiftsField,
    }),
  ),
});

export const exchangeFields: Fields<Exchange> = {
  actor: text(),
  name: text(),
  label: text(),
  power: text(),
  use: maybe(useField),
  scene: text(),
  social: boolean(),
  projectile: boolean(),
  menace: whole(),
  menaceBonuses: bonusesField,
  secret: boolean(),
  withheld: boolean(),
  opposition: maybe(group<StoredStake>({ kind: text(), refs: list(text()) })),
  tests: list(testField),
  asks: list(askField),
  hits: list(hitField),
  strikes: list(
    group<Strike>({
      id: text(),
      test: text(),
      menace: whole(),
      helpers: list(group({ actor: text(), name: text() })),
    }),
  ),
};
