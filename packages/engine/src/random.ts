/** Draws a number from 0 up to, but not including, 1. */
export type Random = () => number;

const WARM_UP_DRAWS = 16;

/**
 * Chris Doty-Humphrey's Small Fast Counter, with every character of the seed stirred into its 128 bits.
 * A seed names a board for good, so this is 32-bit integer arithmetic that no platform or upgrade can change.
 */
export function seeded(seed: string): Random {
  let [a, b, c, counter] = [0x243f6a88, 0x13198a2e, 0x299f31d0, 1];

  const draw: Random = () => {
    const drawn = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + drawn) | 0;
    return (drawn >>> 0) / 2 ** 32;
  };

  for (let index = 0; index < seed.length; index++) {
    a ^= Math.imul(seed.charCodeAt(index) + 1, 0x9e3779b1);
    draw();
    draw();
  }
  for (let spent = 0; spent < WARM_UP_DRAWS; spent++) draw();
  return draw;
}

/** A whole number from 0 up to, but not including, the limit. */
export function randomInt(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

/** One of the items, which must not be empty. */
export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[randomInt(items.length, random)]!;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomInt(last + 1, random);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}
