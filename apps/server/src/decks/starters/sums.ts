import { range } from "@tilerace/engine";

type Sum = [string, string];

const from = (first: number, last: number): number[] => range(last - first + 1).map((step) => first + step);

/** One sum for each pair of these numbers, with x ≤ y. */
function table(numbers: number[], write: (x: number, y: number) => [string, number]): Sum[] {
  const sums = numbers.flatMap((x) => numbers.filter((y) => x <= y).map((y) => write(x, y)));
  return sums.map(([sum, answer]) => [sum, String(answer)]);
}

/** In lowest terms, each with its percentage. */
const FRACTIONS = [2, 4, 5, 8, 10].flatMap((bottom) =>
  from(1, bottom - 1)
    .filter((top) => from(2, top).every((factor) => top % factor > 0 || bottom % factor > 0))
    .map((top): Sum => [`${top}/${bottom}`, `${(100 * top) / bottom}%`]),
);

export const SUMS: Record<string, Sum[]> = {
  adding: table(from(1, 10), (x, y) => [`${y} + ${x}`, x + y]),
  subtracting: table(from(1, 10), (x, y) => [`${x + y} − ${x}`, y]),
  "times-tables": table(from(2, 12), (x, y) => [`${x} × ${y}`, x * y]),
  dividing: table(from(2, 12), (x, y) => [`${x * y} ÷ ${x}`, y]),
  fractions: FRACTIONS,
};
