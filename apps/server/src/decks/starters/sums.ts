import { range } from "@tilerace/engine";

type Sum = [string, string];

const from = (first: number, last: number): number[] => range(last - first + 1).map((step) => first + step);

/** `write` for each two of these numbers, the smaller first. */
function table(numbers: number[], write: (x: number, y: number) => [string, number]): Sum[] {
  return numbers.flatMap((x) =>
    numbers
      .filter((y) => x <= y)
      .map((y): Sum => {
        const [sum, answer] = write(x, y);
        return [sum, String(answer)];
      }),
  );
}

const FRACTIONS = [2, 4, 5, 8, 10].flatMap((below) =>
  from(1, below - 1)
    .filter((above) => from(2, above).every((factor) => above % factor > 0 || below % factor > 0))
    .map((above): Sum => [`${above}/${below}`, `${(100 * above) / below}%`]),
);

export const SUMS: Record<string, Sum[]> = {
  adding: table(from(1, 10), (x, y) => [`${y} + ${x}`, x + y]),
  subtracting: table(from(1, 10), (x, y) => [`${x + y} − ${x}`, y]),
  "times-tables": table(from(2, 12), (x, y) => [`${x} × ${y}`, x * y]),
  dividing: table(from(2, 12), (x, y) => [`${x * y} ÷ ${x}`, y]),
  fractions: FRACTIONS,
};
