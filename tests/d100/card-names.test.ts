import { expect, test } from "vitest";
import { splitCardTitle } from "../../src/d100/migrations/card-names";

test.each([
  ["Corvin → Pillard 1", "Corvin", "Pillard 1"],
  ["Corvin", "Corvin", ""],
])("the format 1 title %s becomes two names", (title, actorName, targetName) => {
  const system = { title };
  splitCardTitle.system?.(system, { documentName: "ChatMessage", type: "play", source: {} });
  expect(system).toEqual({ actorName, targetName });
});
