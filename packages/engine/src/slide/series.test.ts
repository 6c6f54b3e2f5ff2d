import { describe, expect, test } from "vitest";
import { deadlineOf, standingsOf, teamStandingsOf } from "../index.ts";
import { startRace } from "../testing/races.ts";
import { sizesOf, slide } from "./index.ts";
import { drawn } from "./testing/boards.ts";

const boardsOf = (board) => [slide.toGrid(board), ...board.next];

describe("a relay or a marathon", () => {
  test.each([
    [{ width: 5, height: 5, relay: "square" }, "5x5 4x4 3x3 2x2"],
    [{ width: 5, height: 3, relay: "square" }, "5x3 4x2 3x2 2x2"],
    [{ width: 4, height: 3, relay: "width" }, "4x3 3x3 2x3"],
    [{ width: 4, height: 3, relay: "height" }, "4x3 4x2"],
    [{ width: 3, height: 3, marathon: 3 }, "3x3 3x3 3x3"],
  ])("of %j is %s", (settings, sizes) => {
    const named = (all) => all.map(({ width, height }) => `${width}x${height}`).join(" ");
    expect([named(sizesOf(settings)), named(boardsOf(slide.deal(settings, "series")))]).toEqual([sizes, sizes]);
  });

  test("starts on the board that its seed gives alone, and a seed's boards never change", () => {
    const boards = boardsOf(slide.deal({ width: 3, height: 3, relay: "square" }, "series"));
    expect(boards[0]).toEqual(slide.deal({ width: 3, height: 3 }, "series"));
    expect(boards.map(({ cells }) => cells.join(" "))).toMatchInlineSnapshot(`
      [
        "2 5 1 4 7 0 6 3 8",
        "0 3 2 1",
      ]
    `);
  });

  test("brings on its next board with the move that solves one, and ends with the last", () => {
    const board = { ...drawn("1 2 3\n4 5 6\n7 . 8"), next: [drawn("1 2\n. 3")] };
    const run = startRace({ game: "slide", board });
    run.act(0, 1000, { type: "move", tiles: [8] });
    expect([run.race.boards[0], run.race.racers[0].finishedAt]).toEqual([board.next[0], undefined]);
    run.act(0, 2000, { type: "move", tiles: [3] });
    expect(run.race.racers[0]).toMatchObject({ finishedAt: 2000, steps: 2 });
  });

  test.each([
    [{ marathon: 10 }, "race"],
    [{ blindfold: true }, "race"],
    [{ relay: "square", marathon: 2 }, "solo"],
    [{ marathon: 101 }, "solo"],
  ])("%j is refused in %s", (settings, use) => expect(slide.parseSettings(settings, use).reason).toBe("bad-settings"));
});

test("blindfold, the tiles are hidden from the first move to the last", () => {
  const board = { ...slide.deal({ width: 2, height: 2, blindfold: true }, "blind"), ...drawn(". 1\n3 2") };
  const moved = slide.play(board, 1).board;
  expect([board, moved, slide.play(moved, 3).board].map(({ isHidden }) => isHidden)).toEqual([false, true, false]);
});

describe("in a race for the fewest moves", () => {
  const board = drawn("1 2 3\n4 . 6\n7 5 8");
  function raced(solutions, options = {}) {
    const run = startRace({
      game: "slide",
      board,
      teams: [0, 0, 1, 1],
      ...options,
      rules: { mode: "fewest", ...options.rules },
    });
    for (const [seat, tiles] of solutions.entries())
      for (const tile of tiles) run.act(seat, 1000 * (seat + 1), { type: "move", tiles: [tile] });
    return run.race;
  }

  test("steps rank those who finish, time breaks a tie, and the rest come after", () => {
    const standings = standingsOf(raced([[2, 2, 5, 8], [5], [5, 8], [5, 8]]));
    expect(standings.map(({ seat, place, score }) => [seat, place, score])).toEqual([
      [2, 1, 2],
      [3, 2, 2],
      [0, 3, 4],
      [1, 4, 1],
    ]);
  });

  test("the first finish starts no grace period", () => {
    expect(deadlineOf(raced([[5, 8]]))).toBe(deadlineOf(raced([])));
  });

  test("teams are ranked by their mean steps", () => {
    const race = raced(
      [
        [2, 2, 5, 8],
        [5, 8],
        [5, 8],
        [5, 8],
      ],
      { rules: { teams: true } },
    );
    expect(teamStandingsOf(race).map(({ team, steps }) => [team, steps])).toEqual([
      [1, 2],
      [0, 3],
    ]);
  });
});
