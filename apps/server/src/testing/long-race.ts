import { CLASSIC_RULES, fold, MOST_RACERS, PUZZLES, range, setUp, standingsOf } from "@tilerace/engine";
import { secret } from "../secrets.ts";
import { pack } from "../store/packing.ts";

/** Stores a full room's race of Slide in which each racer pushes one tile to and fro. Gives its id. */
export async function storeLongRace(db, movesEach) {
  const settings = PUZZLES.slide.parseSettings({ width: 10, height: 10 }, "race").value;
  const board = PUZZLES.slide.deal(settings, "long");
  const gap = board.cells.indexOf(0);
  const tiles = [board.cells[gap % 10 > 0 ? gap - 1 : gap + 1]];
  const seats = range(MOST_RACERS).map(() => ({ team: 0, startsAt: 0 }));
  const setup = setUp("slide", CLASSIC_RULES, seats, board);

  const pace = Math.floor(setup.timeLimit / movesEach);
  const log = range(movesEach).flatMap((move) =>
    seats.map((_, seat) => ({ type: "move", tiles, n: move + 1, seat, at: (move + 1) * pace })),
  );
  log.push({ type: "end", at: setup.timeLimit });

  const id = secret();
  const shared = { game: "slide", endedAt: Date.UTC(2027, 0, 1), publicAt: null };
  const packed = await pack({ rulesVersion: PUZZLES.slide.rulesVersion, settings, seed: "long", setup, log });
  const race = { id, mode: CLASSIC_RULES.mode, kind: "friends", width: 10, height: 10, packed };
  await db
    .insertInto("races")
    .values({ ...race, ...shared })
    .execute();
  const rows = standingsOf(fold(setup, log).race).map(({ seat, place, score }) => {
    return { race: id, seat, botName: `Racer ${seat}`, ghost: 0, colour: seat, place, score, gaveUp: 0, tooFast: 0 };
  });
  await db
    .insertInto("seats")
    .values(rows.map((row) => ({ ...row, ...shared })))
    .execute();
  return id;
}
