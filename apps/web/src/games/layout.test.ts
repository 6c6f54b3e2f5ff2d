import { pointOf, range } from "@tilerace/engine";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cellAt, layOut, toScreen } from "./layout.ts";

const size = (min, max) => fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });
const fitting = fc.record({
  margin: fc.constantFrom(0, 0.4),
  mayTranspose: fc.boolean(),
  narrowest: fc.constantFrom(undefined, 0.7),
  widest: fc.constantFrom(undefined, 2.6),
  mirrored: fc.boolean(),
  zoom: fc.constant(1),
  pixelRatio: fc.constantFrom(1, 1.5, 2, 2.625),
});

test("a board fits its space in whole device pixels, and a press finds the cell that is drawn there", async () => {
  await fc.assert(
    fc.property(size(2, 12), size(200, 2000), fitting, (board, space, fit) => {
      const layout = layOut(board, space, fit);
      const pixels = layout.cell * fit.pixelRatio;
      expect(pixels).toBeCloseTo(Math.round(pixels));
      expect(layout.columns * layout.cellWidth + 2 * fit.margin * layout.cell).toBeLessThan(space.width + 0.001);
      expect((layout.rows + 2 * fit.margin) * layout.cell).toBeLessThan(space.height + 0.001);

      const cells = range(board.width * board.height);
      expect(cells.map((cell) => cellAt(layout, toScreen(layout, pointOf(board, cell))))).toEqual(cells);
      expect(cellAt(layout, { x: -0.1, y: 0 })).toBeUndefined();
    }),
  );
});
