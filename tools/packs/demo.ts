import * as v from "valibot";
import { DEMO_GRID, type Demo } from "../../src/platform/welcome/demo";
import { DEMO_FILE, type Shelf } from "./shelf";
import { readSource, text } from "./sources";

const coordinate = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(11));

const demoSource = v.strictObject({
  scene: text,
  journal: v.optional(v.array(v.string()), []),
  tokens: v.array(
    v.strictObject({
      actor: v.string(),
      name: v.optional(text),
      cell: v.tuple([coordinate, coordinate]),
    }),
  ),
});

export function readDemo(shelf: Shelf): Demo {
  const file = `${shelf.folder}/${DEMO_FILE}`;
  const { scene, journal, tokens } = readSource(file, demoSource, shelf.language);
  return {
    scene,
    journal: journal.map((address) => shelf.uuidOf("JournalEntry", address, file)),
    tokens: tokens.map(({ actor, name, cell: [column, row] }) => ({
      actor: shelf.uuidOf("Actor", actor, file),
      name: name ?? shelf.find("Actor", actor, file).name,
      x: column * DEMO_GRID,
      y: row * DEMO_GRID,
    })),
  };
}
