import { actionFor, randomInt, boardOf, GRAVITIES, pick, PUZZLES, seeded, shapeNames } from "@tilerace/engine";
import { expect, test } from "vitest";
import { openTable } from "../testing/table.ts";

const LINK_RULES = [
  { hints: 2, shuffles: 2 },
  { mode: "grab", hints: 1 },
  { items: true },
  { items: true, teams: true, shuffles: 1 },
];

/** Every rule set meets every gravity and every shape. */
const CASES = [
  ...LINK_RULES.flatMap((rules, turn) =>
    shapeNames().map((shape, index) => ({
      rules,
      board: { shape, gravity: GRAVITIES[(index + turn) % GRAVITIES.length] },
    })),
  ),
  { game: "slide", rules: { hints: 3 }, board: { width: 3, height: 3 } },
  { game: "slide", rules: { teams: true }, board: { width: 5, height: 3 } },
];

function actAtRandom(view, random) {
  const { race, seat } = view;
  const puzzle = PUZZLES[race.setup.game];
  const board = boardOf(race, seat);
  const [item] = race.racers[seat].items;
  // The first few moves are favoured, so that racers on a shared board collide.
  const move = pick(puzzle.legalMoves(board).slice(0, 3), random);

  if (random() < 0.04) view.act({ type: pick(["hint", "shuffle"], random) });
  else if (item && random() < 0.5) view.act(actionFor(race, seat, item) ?? { type: "hint" });
  else if (move !== undefined) view.act({ type: "move", tiles: puzzle.tilesOf(board, move) });
}

test.each(CASES)(
  "every client ends equal to the server under delays, stalls and drops: $rules on $board",
  (settings) => {
    const label = JSON.stringify(settings);
    const random = seeded(label);
    const { sit, clock, ...table } = openTable(settings, String(randomInt(1e9, random)));
    const racers = ["Ann", "Bo", "Cy"].map((name) => sit(name, { delay: () => randomInt(400, random) }));
    const everyone = [...racers, sit("Eve", { watch: true, delay: () => randomInt(400, random) })];
    racers[0].send({ type: "add-bot", strength: "keen" });
    if (settings.rules.mode !== "grab") racers[0].send({ type: "head-start", member: racers[1].id, seconds: 2 });
    for (const racer of racers) racer.send({ type: "ready", ready: true });

    for (let turn = 0; turn < 900 && !table.race()?.ended; turn++) {
      clock.advance(randomInt(400, random));
      const player = pick(everyone, random);
      if (!player.race) continue;
      const roll = random();
      if (roll < 0.02) player.stall(randomInt(4000, random));
      else if (roll < 0.04) player.drop();
      else if (player.race.seat !== undefined) actAtRandom(player.race, random);
    }

    // The bot stops, so that the race holds still while the last messages arrive.
    table.runner.race.stop();
    clock.advance(10_000);
    for (const player of everyone) expect(player.race.race).toEqual(table.race());
    expect(table.race().racers.filter((racer) => racer.steps > 0).length).toBeGreaterThanOrEqual(3);
  },
);
