import { dataOf, withActor } from "../../support/metal";
import { expect } from "../../support/table";

export const picker = (page) => page.locator(".bm-condition-picker");

export const pick = async (page, name) => {
  await picker(page).locator(`[data-known="${name}"]`).click();
  await expect(picker(page)).toHaveCount(0);
};

/** Calls the API on the actor of this name. */
export const afflict = (page, name, condition) =>
  withActor(
    page,
    name,
    ({ uuid }, given) => game.system.api.metal.condition({ targets: [uuid], ...given }),
    condition,
  );

export const expectHeld = (page, name, names) =>
  expect
    .poll(async () => (await dataOf(page, name)).conditions.map((held) => held.name))
    .toEqual(names);
