import { metal } from "../src/rules";
import { atMost, median, ms, type Figure } from "./figures";

const DICE = 300_000;

const THREE_AGAINST_EIGHT = {
  party: Array.from({ length: 3 }, () => ({ skill: 4, aspect: 3, menace: 3, cover: 2, armour: 2 })),
  foes: [{ count: 8, value: 2, armour: 1, menace: 2, cover: 1 }],
  runs: 1000,
};

function meanFace(): number {
  let total = 0;
  for (let die = 0; die < DICE; die++) total += 1 + Math.floor(Math.random() * 6);
  return total / DICE;
}

function timeOf(work: () => number): number {
  const times = Array.from({ length: 21 }, () => {
    const start = performance.now();
    // Using the result keeps the engine from skipping the work.
    if (work() < 1) throw new Error("A die shows at least 1, and a fight takes a passe.");
    return performance.now() - start;
  });
  return median(times);
}

export function forecast(): Figure[] {
  const fights = timeOf(() => metal.forecast(THREE_AGAINST_EIGHT).passes);
  const loop = timeOf(meanFace);
  return [
    { measure: "A forecast of 1,000 fights, three against eight", value: ms(fights) },
    { measure: "A `Math.random` loop that draws 300,000 dice", value: ms(loop) },
    {
      measure: "The forecast over that loop",
      value: (fights / loop).toFixed(0),
      target: atMost(100, fights / loop),
    },
  ];
}
