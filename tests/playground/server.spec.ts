import { get } from "node:http";
import { expect, test } from "../support/table";
import { BARE_SYSTEM } from "./bare-system";

test.use({ system: BARE_SYSTEM });

test("the server answers only its own pages, and only from its own folders", async ({ table }) => {
  const status = (path: string, headers = {}): Promise<number | undefined> =>
    new Promise((resolve) =>
      get(table.url, { path, headers }, (response) => resolve(response.resume().statusCode)),
    );
  expect(await status("/systems/bare/system.json")).toBe(200);
  expect(await status("/systems/bare/..%2Ftsconfig.json")).toBe(403);
  expect(await status("/", { origin: "http://example.test" })).toBe(403);
  expect(await status("/", { host: "example.test" })).toBe(403);
});
