import {
  CLASSIC_RULES,
  MAX_RACERS,
  openRace,
  PUZZLES,
  range,
  setUp,
  slide,
  standingsOf,
  type RaceEvent,
  type SlideBoard,
  type Tile,
} from "@tilerace/engine";
import { classicSettings } from "@tilerace/protocol";
import { secret } from "../secrets.ts";
import { pack } from "../records/packing.ts";
import type { Database } from "../database/tables.ts";

/** A move that can be made again and again. */
export function tileByTheGap({ cells, width }: SlideBoard): Tile[] {
  const gap = cells.indexOf(0);
  return [cells[gap % width > 0 ? gap - 1 : gap + 1]!];
}

/** Stores a race of Slide in which each racer pushes one tile to and fro. Gives its id. */
export async function storeLongRace(db: Database, movesEach: number, racers = MAX_RACERS): Promise<string> {
  const settings = { ...classicSettings("slide").board, width: 10, height: 10 };
  const board = slide.deal(settings, "long");
  const tiles = tileByTheGap(board);
  const seats = range(racers).map(() => ({ team: 0, startsAt: 0 }));
  const setup = setUp("slide", CLASSIC_RULES, seats, board);

  const pace = Math.floor(setup.timeLimit / movesEach);
  const log = range(movesEach).flatMap((move): RaceEvent[] =>
    seats.map((_, seat) => ({ type: "move", tiles, n: move + 1, seat, at: (move + 1) * pace })),
  );
  log.push({ type: "end", at: setup.timeLimit });

  const id = secret();
  const shared = { game: "slide", endedAt: Date.UTC(2027, 0, 1), publicAt: null } as const;
  const packed = await pack({ rulesVersion: PUZZLES.slide.rulesVersion, settings, seed: "long", setup, log });
  const race = { id, mode: CLASSIC_RULES.mode, kind: "friends", width: 10, height: 10, packed } as const;
  await db
    .insertInto("races")
    .values({ ...race, ...shared })
    .execute();
  // All make the same moves, so they end as level as they began.
  const rows = standingsOf(openRace(setup)).map(({ seat, place, score }) => {
    return { race: id, seat, botName: `Racer ${seat}`, ghost: 0, colour: seat, place, score, gaveUp: 0, tooFast: 0 };
  });
  await db
    .insertInto("seats")
    .values(rows.map((row) => ({ ...row, ...shared })))
    .execute();
  return id;
}
