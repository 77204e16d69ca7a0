import { expect, test } from "vitest";
import { openGame } from "../../playground/server/game";
import { REAL_SURROUNDINGS } from "../../playground/server/surroundings";
import { writeFile } from "../../tools/files";
import { scratch } from "./support";

test("reloading the system reloads every tab, on the new manifest and the same world", async () => {
  const manifest = (version) => JSON.stringify({ id: "bare", version });
  const system = scratch({ "system.json": manifest("1.0.0") });
  const game = await openGame(
    { system, world: "empty", settings: { "bare.kept": 7 } },
    { ...REAL_SURROUNDINGS, seeds: "playground/worlds" },
  );
  function openTab(user) {
    const heard = [];
    const socket = { send: (text) => heard.push(JSON.parse(text)), close() {}, on() {} };
    game.connect(socket, `/?user=${user}`);
    return heard;
  }
  const tabs = [openTab("gm"), openTab("player1")];

  writeFile(`${system}/system.json`, manifest("1.1.0"));
  await game.reloadSystem();

  expect(tabs.map((heard) => heard.at(-1).kind)).toEqual(["reload", "reload"]);
  const [welcome] = openTab("gm");
  expect(welcome.manifest.version).toBe("1.1.0");
  expect(welcome.world.Setting).toMatchObject([{ key: "bare.kept", value: "7" }]);
});
