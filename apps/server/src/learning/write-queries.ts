import { answersIn, tallyOf, type Answer } from "@tilerace/engine";
import { ERASED_DECK, MAX_ANSWERS_KEPT, type Instant } from "@tilerace/protocol";
import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import type { Database, Tables } from "../database/tables.ts";
import type { RaceRecord } from "../records/record.ts";
import { readPairHistory } from "./deck-queries.ts";
import { lastingIdsIn } from "./pair-ids.ts";

/** SQLite and PostgreSQL limit the parameters of one statement. */
const ROWS_PER_INSERT = 1000;

type Board = Omit<Tables["playedBoards"], "correct" | "mistakes">;

/** Pupils and signed-in players have a credential that outlasts their browser. */
export function isLearner(eb: ExpressionBuilder<Tables, "players">): Expression<SqlBool> {
  const own = eb.selectFrom("credentials").select("kind").whereRef("credentials.player", "=", "players.id");
  return eb.exists(own.where("kind", "not in", ["token", "device"]));
}

/** Call it once the race's seats are written, which leaves out erased players and locks the others. It is safe to repeat. */
export async function writeRaceAnswers(db: Database, record: RaceRecord, endedAt: Instant): Promise<void> {
  const { id, settings, race, log } = record;
  const { deck, hand } = settings;
  if (!deck || !hand || deck === ERASED_DECK) return;
  const learners = await db
    .selectFrom("seats")
    .innerJoin("players", "players.id", "seats.player")
    .select(["seat", "players.id as player"])
    .where("race", "=", id)
    .where(isLearner)
    .execute();
  if (learners.length === 0) return;

  const answers = answersIn(race.setup, log, hand);
  const idOf = lastingIdsIn({ id: deck, history: await readPairHistory(db, deck) });
  const source = record.homework ? "homework" : record.tournament ? "lesson" : "room";
  for (const { seat, player } of learners) {
    const dated = answers[seat]!.map((answer) => ({ ...answer, at: endedAt - race.at + answer.at }));
    await writeBoard(db, { player, id, deck, source, at: endedAt }, dated, idOf);
  }
}

/**
 * Adds those of a board's answers that are not stored yet, so a board may come again, and come longer. Their times are
 * instants. The player must be locked.
 */
export async function writeBoard(
  db: Database,
  board: Board,
  answers: Answer[],
  idOf: ReturnType<typeof lastingIdsIn>,
): Promise<void> {
  const { player, id, deck } = board;
  const stored = await countAnswers(db, { player, board: id });
  const added = answers.slice(stored);
  if (added.length === 0) return;

  const { correct, mistakes } = tallyOf(added);
  await db
    .insertInto("playedBoards")
    .values({ ...board, at: Math.round(board.at), correct, mistakes })
    .onConflict((conflict) =>
      conflict.columns(["player", "id"]).doUpdateSet((eb) => ({
        correct: eb("playedBoards.correct", "+", correct),
        mistakes: eb("playedBoards.mistakes", "+", mistakes),
      })),
    )
    .execute();
  const rows = added.map(({ pair, at, outcome, confusedWith }, index) => ({
    player,
    board: id,
    number: stored + index,
    deck,
    pair: idOf(pair),
    at: Math.round(at),
    outcome,
    confusedWith: confusedWith ? idOf(confusedWith) : null,
  }));
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT)
    await db
      .insertInto("answers")
      .values(rows.slice(start, start + ROWS_PER_INSERT))
      .execute();
}

/** Past the limit, the oldest practice makes room, since a refusal would end their practice for good. */
export async function dropOldestPractice(db: Database, player: string, limit = MAX_ANSWERS_KEPT): Promise<void> {
  let excess = (await countAnswers(db, { player })) - limit;
  while (excess > 0) {
    const own = db.selectFrom("playedBoards").select("id").where("player", "=", player);
    const oldest = await own.where("source", "=", "practice").orderBy("at").orderBy("id").limit(1).executeTakeFirst();
    if (!oldest) return;
    excess -= await countAnswers(db, { player, board: oldest.id });
    await db.deleteFrom("answers").where("player", "=", player).where("board", "=", oldest.id).execute();
    await db.deleteFrom("playedBoards").where("player", "=", player).where("id", "=", oldest.id).execute();
  }
}

async function countAnswers(db: Database, of: { player: string; board?: string }): Promise<number> {
  const counted = db.selectFrom("answers").select((eb) => eb.fn.countAll<number>().as("count"));
  return (await counted.where((eb) => eb.and(of)).executeTakeFirstOrThrow()).count;
}
