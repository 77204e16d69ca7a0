/** Draws a whole number from 0 to `count` − 1. */
export type Draw = (count: number) => number;

/** A generator whose draws depend on `seed` alone, on any engine: a counter, scrambled by MurmurHash3's finaliser. */
export function seededDraw(seed: number): Draw {
  let counter = scramble(seed ^ scramble(Math.floor(seed / 2 ** 32)));
  return (count) => {
    counter = (counter + 0x9e3779b9) | 0;
    // `count` is far below 2³¹, so the bias is negligible.
    return (scramble(counter) >>> 1) % count;
  };
}

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
