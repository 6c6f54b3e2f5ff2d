import type { Grid } from "@tilerace/engine";

/**
 * The usual way to list links, written as well as it can be: try a straight line, then one corner, then walk outwards
 * from the first tile and try one corner from every cell on the way.
 */
export function usualLinks({ width, height, cells }: Grid): [number, number][] {
  const isEmpty = (x: number, y: number): boolean =>
    x < 0 || y < 0 || x >= width || y >= height || cells[y * width + x] === 0;

  function isStraight(x: number, y: number, toX: number, toY: number): boolean {
    if (x === toX) {
      for (let between = Math.min(y, toY) + 1; between < Math.max(y, toY); between++) {
        if (!isEmpty(x, between)) return false;
      }
      return true;
    }
    if (y !== toY) return false;
    for (let between = Math.min(x, toX) + 1; between < Math.max(x, toX); between++) {
      if (!isEmpty(between, y)) return false;
    }
    return true;
  }

  function hasOneCorner(x: number, y: number, toX: number, toY: number): boolean {
    return (
      (isEmpty(x, toY) && isStraight(x, y, x, toY) && isStraight(x, toY, toX, toY)) ||
      (isEmpty(toX, y) && isStraight(x, y, toX, y) && isStraight(toX, y, toX, toY))
    );
  }

  function walks(fromX: number, fromY: number, stepX: number, stepY: number, toX: number, toY: number): boolean {
    let x = fromX + stepX;
    let y = fromY + stepY;
    for (; x >= -1 && y >= -1 && x <= width && y <= height && isEmpty(x, y); x += stepX, y += stepY) {
      if (hasOneCorner(x, y, toX, toY)) return true;
    }
    return false;
  }

  function areLinked(from: number, to: number): boolean {
    const x = from % width;
    const y = Math.floor(from / width);
    const toX = to % width;
    const toY = Math.floor(to / width);
    return (
      isStraight(x, y, toX, toY) ||
      hasOneCorner(x, y, toX, toY) ||
      walks(x, y, 1, 0, toX, toY) ||
      walks(x, y, -1, 0, toX, toY) ||
      walks(x, y, 0, 1, toX, toY) ||
      walks(x, y, 0, -1, toX, toY)
    );
  }

  const links: [number, number][] = [];
  const cellsByFace: number[][] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === 0) continue;
    const twins = (cellsByFace[cells[cell]!] ??= []);
    for (const twin of twins) if (areLinked(twin, cell)) links.push([twin, cell]);
    twins.push(cell);
  }
  return links;
}
