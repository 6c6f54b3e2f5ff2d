import { MAX_ANSWERS_KEPT, type DeckKnowledge, type Instant } from "@tilerace/protocol";
import { prepared } from "../database/prepared.ts";
import type { Database, Tables } from "../database/tables.ts";
import { pairsByLastingId } from "./deck-queries.ts";
import { countsOf, memoriesFrom, type Memory, type PastAnswer } from "./memory.ts";

const ANSWERS_PER_PAGE = 500;

const selectAnswers = prepared((db, { player, deck }: { player: string; deck: string }) =>
  db
    .selectFrom("answers")
    .select(["pair", "board", "at", "outcome"])
    .where("player", "=", player)
    .where("deck", "=", deck)
    .orderBy("at", "desc")
    .orderBy("board", "desc")
    .orderBy("number", "desc")
    .limit(MAX_ANSWERS_KEPT),
);

/** By lasting id. It includes pairs that have left the deck. */
export async function readMemories(db: Database, player: string, deck: string): Promise<Map<string, Memory>> {
  return memoriesFrom(await readAnswers(db, player, deck));
}

/** In order of time. */
export async function readAnswers(db: Database, player: string, deck: string): Promise<PastAnswer[]> {
  return (await selectAnswers(db, { player, deck })).rows.toReversed();
}

/** Undefined if the deck has been deleted. */
export async function readKnowledge(
  db: Database,
  player: string,
  id: string,
  now: Instant,
): Promise<DeckKnowledge | undefined> {
  const deck = await pairsByLastingId(db, id);
  return deck && { id, name: deck.name, ...countsOf([...deck.pairs.keys()], await readMemories(db, player, id), now) };
}

/** The latest first. */
export async function listDecksPlayed(db: Database, player: string): Promise<string[]> {
  const rows = await db
    .selectFrom("playedBoards")
    .select("deck")
    .where("player", "=", player)
    .groupBy("deck")
    .orderBy((eb) => eb.fn.max("at"), "desc")
    .orderBy("deck")
    .execute();
  return rows.map(({ deck }) => deck);
}

export type StoredAnswer = Omit<Tables["answers"], "player"> & Pick<Tables["playedBoards"], "source">;

/** In order of time, from the one `after`. */
export function readAnswerPage(
  db: Database,
  player: string,
  deck: string,
  after?: StoredAnswer,
): Promise<StoredAnswer[]> {
  const { at = 0, board = "", number = 0 } = after ?? {};
  return db
    .selectFrom("answers")
    .select(["deck", "board", "number", "at", "outcome", "pair", "confusedWith"])
    .select((eb) =>
      eb
        .selectFrom("playedBoards")
        .select("source")
        .where("player", "=", player)
        .whereRef("id", "=", "answers.board")
        .as("source"),
    )
    .$narrowType<Pick<StoredAnswer, "source">>()
    .where("player", "=", player)
    .where("deck", "=", deck)
    .where((eb) => eb(eb.refTuple("at", "board", "number"), ">", eb.tuple(at, board, number)))
    .orderBy("at")
    .orderBy("board")
    .orderBy("number")
    .limit(ANSWERS_PER_PAGE)
    .execute();
}
