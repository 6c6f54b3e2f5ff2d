import type { Instant } from "@tilerace/protocol";
import type { Database, Tables } from "../database/tables.ts";

// Each of these reads one pupil, so that no call keeps the journal waiting for long.

export interface Work {
  boards: Pick<Tables["playedBoards"], "at" | "correct" | "mistakes">[];
  homework: { deadline: Instant; isDone: boolean }[];
}

/** Of a former class's homework, only what they did counts: they can no longer do the rest. */
export async function readWork(db: Database, player: string, id: string): Promise<Work> {
  const boards = db.selectFrom("playedBoards").select(["at", "correct", "mistakes"]).where("player", "=", player);
  const marks = await db
    .selectFrom("marks")
    .innerJoin("assignments", "assignments.occasion", "marks.occasion")
    .innerJoin("occasions", "occasions.id", "marks.occasion")
    .select(["occasions.deadline", "status"])
    .where("player", "=", player)
    .where("occasions.deadline", "is not", null)
    .where((eb) => eb("class", "=", id).or("status", "=", "done"))
    .$narrowType<{ deadline: Instant }>()
    .execute();
  const homework = marks.map(({ deadline, status }) => ({ deadline, isDone: status === "done" }));
  return { boards: await boards.execute(), homework };
}

/** When any of these players last played on a deck. */
export async function findLatestBoard(db: Database, players: string[]): Promise<Instant | undefined> {
  let latest: Instant | undefined;
  for (const player of players) {
    const boards = db.selectFrom("playedBoards").select("at").where("player", "=", player);
    const board = await boards.orderBy("at", "desc").limit(1).executeTakeFirst();
    if (board) latest = Math.max(latest ?? 0, board.at);
  }
  return latest;
}

export type AnswerCount = Pick<Tables["answers"], "deck" | "pair" | "outcome" | "confusedWith"> & { count: number };

/** Of the boards after `since`. Forced matches are left out. */
export function countAnswers(db: Database, player: string, since: Instant): Promise<AnswerCount[]> {
  const boards = db.selectFrom("playedBoards").select("id").where("player", "=", player).where("at", ">", since);
  const columns = ["deck", "pair", "outcome", "confusedWith"] as const;
  return db
    .selectFrom("answers")
    .select((eb) => [...columns, eb.fn.countAll<number>().as("count")])
    .where("player", "=", player)
    .where("board", "in", boards)
    .where("outcome", "<>", "forced")
    .groupBy(columns)
    .execute();
}
