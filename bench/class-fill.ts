import { setImmediate } from "node:timers/promises";
import { randomInt, range, seeded, type Millis } from "@tilerace/engine";
import { readRoster } from "../apps/server/src/classes/queries.ts";
import { openDatabase } from "../apps/server/src/database/connection.ts";
import type { Database } from "../apps/server/src/database/tables.ts";
import { unsyncedTransaction } from "../apps/server/src/database/transactions.ts";
import { STARTERS } from "../apps/server/src/decks/starters/index.ts";
import { pairsByLastingId } from "../apps/server/src/learning/deck-queries.ts";

export const BOARDS_A_WEEK = 10;
const ANSWERS_A_BOARD = 12;
const SHARE_OF_MISTAKES = 0.15;
const WEEK: Millis = 7 * 24 * 60 * 60_000;

/** Gives a class so many past weeks, each with one homework, and with every pupil's boards and answers. */
export async function fillClass(dataDir: string, id: string, weeks: number): Promise<void> {
  const db = await openDatabase({ dataDir, databaseUrl: undefined });
  for (const week of range(weeks)) {
    await unsyncedTransaction(db, (trx) => fillWeek(trx, id, week));
    // SQLite blocks this thread, which must get to see that the server has closed an idle connection.
    await setImmediate();
  }
  await db.destroy();
}

async function fillWeek(db: Database, id: string, weeksAgo: number): Promise<void> {
  const { teachers, pupils } = (await readRoster(db, id))!;
  const deck = STARTERS[weeksAgo % STARTERS.length]!.deck.id;
  const pairs = [...(await pairsByLastingId(db, deck))!.pairs.keys()];
  const [occasion, end, random] = [`${id}${weeksAgo}`, Date.now() - weeksAgo * WEEK, seeded(`week ${weeksAgo}`)];
  const anyPair = (): string => pairs[randomInt(pairs.length, random)]!;

  const homework = { id: occasion, code: "BBBBBB", title: "Homework", game: "link", format: "challenge" } as const;
  const dates = { createdAt: end - WEEK, endedAt: end, deadline: end };
  await db
    .insertInto("occasions")
    .values({ ...homework, ...dates, owner: teachers[0]!, isUnranked: 1, rounds: 3, seeds: "[]" })
    .execute();
  await db.insertInto("assignments").values({ occasion, class: id, deck, phase: "over" }).execute();

  for (const { id: player } of pupils) {
    const mark = { occasion, player, status: "done", boards: 3, boardsLeft: 0, correct: 30, mistakes: 3 } as const;
    await db.insertInto("marks").values(mark).execute();
    for (const index of range(BOARDS_A_WEEK)) {
      const [board, at] = [`${occasion} ${index}`, end - Math.round((index / BOARDS_A_WEEK) * WEEK)];
      const answers = range(ANSWERS_A_BOARD).map((number) => {
        const confusedWith = random() < SHARE_OF_MISTAKES ? anyPair() : null;
        const outcome = confusedWith ? ("mistake" as const) : ("correct" as const);
        return { player, board, number, deck, at, pair: anyPair(), outcome, confusedWith };
      });
      const mistakes = answers.filter(({ confusedWith }) => confusedWith).length;
      const totals = { correct: ANSWERS_A_BOARD - mistakes, mistakes };
      await db
        .insertInto("playedBoards")
        .values({ player, id: board, deck, source: "practice", at, ...totals })
        .execute();
      await db.insertInto("answers").values(answers).execute();
    }
  }
}
