import { fallSlowly, searchPath } from "./link-reference.ts";

// A position here is a list of cells, each "stone", "hole", undefined, or a tile as { face, iced, hidden }.

const isTile = (cell) => typeof cell === "object";

export function positionOf({ tiles, faces, holes, stones = [], ice = [], faceDown = [] }) {
  return tiles.map((tile, cell) => {
    if (stones.includes(cell)) return "stone";
    if (holes.includes(cell)) return "hole";
    return tile ? { face: faces[tile], iced: ice.includes(tile), hidden: faceDown.includes(tile) } : undefined;
  });
}

/** Every two tiles out of ice that a path joins, whatever their faces. */
function* joinable({ width, height }, position, isWanted = (_from, _to) => true) {
  const cells = position.map((cell) => (isTile(cell) || cell === "stone" ? 1 : 0));
  const free = [...position.keys()].filter((cell) => isTile(position[cell]) && !position[cell].iced);
  for (const from of free) {
    for (const to of free) {
      if (from < to && isWanted(from, to) && searchPath({ width, height, cells }, from, to)) yield [from, to];
    }
  }
}

export function linksIn(size, position) {
  return [...joinable(size, position, (from, to) => position[from].face === position[to].face)];
}

function fall({ width, height, gravity, holes }, position) {
  const numbers = position.map((cell, index) => (isTile(cell) ? index + 1 : cell === "stone" ? -1 : 0));
  return fallSlowly({ width, height, cells: numbers }, gravity, holes).map((number, index) =>
    number > 0 ? position[number - 1] : isTile(position[index]) ? undefined : position[index],
  );
}

/** The position after a link, before any shuffle. */
export function afterLink(board, position, move) {
  const { width } = board;
  const touches = (cell, other) =>
    Math.abs((cell % width) - (other % width)) + Math.abs(Math.floor(cell / width) - Math.floor(other / width)) === 1;
  const thawed = position.map((cell, index) => {
    if (move.includes(index)) return undefined;
    return isTile(cell) && move.some((gone) => touches(gone, index)) ? { ...cell, iced: false } : cell;
  });

  const fallen = fall(board, thawed);
  if (!fallen.some(isTile) || !joinable(board, fallen).next().done) return fallen;
  const bare = fallen.map((cell) => (cell === "stone" ? undefined : isTile(cell) ? { ...cell, iced: false } : cell));
  return fall(board, bare);
}
