const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Breadth first over cell, heading and turns so far. Gives the fewest turns, and the shortest length with that many. */
export function searchPath({ width, height, cells }, from, to) {
  const lengths = [];
  const seen = new Uint8Array((width + 2) * (height + 2) * 12);
  let front = STEPS.map((_, heading) => ({ x: from % width, y: Math.floor(from / width), heading, turns: 0 }));

  for (let length = 1; front.length > 0; length++) {
    const next = [];
    for (const state of front) {
      for (let heading = 0; heading < STEPS.length; heading++) {
        const x = state.x + STEPS[heading][0];
        const y = state.y + STEPS[heading][1];
        const turns = state.turns + (heading === state.heading ? 0 : 1);
        const key = (((y + 1) * (width + 2) + x + 1) * 4 + heading) * 3 + turns;
        if (turns > 2 || x < -1 || y < -1 || x > width || y > height || seen[key]) continue;
        seen[key] = 1;

        const cell = x >= 0 && y >= 0 && x < width && y < height ? y * width + x : undefined;
        if (cell === to) lengths[turns] ??= length;
        else if (cell === undefined || cells[cell] === 0) next.push({ x, y, heading, turns });
      }
    }
    front = next;
  }
  const turns = lengths.findIndex((length) => length !== undefined);
  return turns < 0 ? undefined : { turns, length: lengths[turns] };
}

/** Moves tiles one cell at a time, hopping holes, until none can move. A number below 0 is a stone. */
export function fallSlowly({ width, height, cells: start }, gravity, holes) {
  const cells = [...start];
  const alongX = ["left", "right", "apart-x", "together-x"].includes(gravity);
  const side = alongX ? width : height;
  const positionOf = (cell) => (alongX ? cell % width : Math.floor(cell / width));
  const wayAt = (position) => {
    const outwards = position < side / 2 ? -1 : 1;
    if (gravity.startsWith("apart")) return outwards;
    if (gravity.startsWith("together")) return -outwards;
    return gravity === "down" || gravity === "right" ? 1 : -1;
  };

  for (let moved = gravity !== "none"; moved;) {
    moved = false;
    cells.forEach((face, cell) => {
      const way = wayAt(positionOf(cell));
      let [position, below] = [positionOf(cell), cell];
      do [position, below] = [position + way, below + way * (alongX ? 1 : width)];
      while (position >= 0 && position < side && holes.includes(below));

      if (face <= 0 || position < 0 || position >= side || wayAt(position) !== way || cells[below] !== 0) return;
      [cells[below], cells[cell], moved] = [face, 0, true];
    });
  }
  return cells;
}
