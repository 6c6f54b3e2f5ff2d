import type { FormatName } from "@tilerace/engine";
import type { Assignment, ClassView, HomeworkMark, Instant, PupilHome } from "@tilerace/protocol";
import type { Database } from "../database/tables.ts";
import { STARTERS } from "../decks/starters/index.ts";

/** For the teachers. Pupils who have moved to another class are not counted. */
export async function listAssignments(db: Database, id: string, now: Instant): Promise<ClassView["assignments"]> {
  const counts = await db
    .selectFrom("assignments")
    .innerJoin("marks", "marks.occasion", "assignments.occasion")
    .innerJoin("pupils", (join) => join.onRef("pupils.player", "=", "marks.player").on("pupils.class", "=", id))
    .select((eb) => ["marks.occasion", "status", eb.fn.countAll<number>().as("count")])
    .where("assignments.class", "=", id)
    .groupBy(["marks.occasion", "status"])
    .execute();
  const countOf = new Map(counts.map(({ occasion, status, count }) => [`${occasion} ${status}`, count]));
  return (await assignmentsOf(db, id)).map((assignment) => {
    if (assignment.format !== "challenge") return assignment;
    const count = (status: HomeworkMark["status"]): number => countOf.get(`${assignment.id} ${status}`) ?? 0;
    const pupils = { done: count("done"), partDone: count("part-done"), notStarted: count("not-started") };
    return { ...withDeadline(assignment, assignment.deadline, now), ...pupils };
  });
}

/** For one pupil. It has only the homework that they were set. */
export async function listPupilAssignments(
  db: Database,
  id: string,
  player: string,
  now: Instant,
): Promise<PupilHome["assignments"]> {
  const rows = await db.selectFrom("marks").selectAll().where("player", "=", player).execute();
  const marks = new Map(rows.map(({ occasion, player: _player, ...mark }) => [occasion, mark]));
  return (await assignmentsOf(db, id)).flatMap((assignment) => {
    if (assignment.format !== "challenge") return [assignment];
    const row = marks.get(assignment.id);
    if (!row) return [];
    const mark = { ...row, deadline: row.deadline ?? undefined, tries: row.tries ?? undefined };
    return [{ ...withDeadline(assignment, mark.deadline ?? assignment.deadline, now), mark }];
  });
}

/** Homework runs on while any one pupil has more time, but for the others it is over. */
function withDeadline(homework: Assignment, deadline: Instant | undefined, now: Instant): Assignment {
  return { ...homework, deadline, phase: now < (deadline ?? Infinity) ? homework.phase : "over" };
}

/** Newest first. */
async function assignmentsOf(db: Database, id: string): Promise<Assignment[]> {
  const rows = await db
    .selectFrom("assignments")
    .innerJoin("occasions", "occasions.id", "assignments.occasion")
    .leftJoin("decks", "decks.id", "assignments.deck")
    .select(["occasions.id", "code", "format", "title", "phase", "rounds as boards", "createdAt"])
    .select(["deadline", "deck", "decks.name as deckName"])
    .$narrowType<{ format: FormatName }>()
    .where("class", "=", id)
    .orderBy("createdAt", "desc")
    .orderBy("occasions.id")
    .execute();
  return rows.map(({ deck, deckName, deadline, ...assignment }) => {
    const name = deckName ?? STARTERS.find((starter) => starter.deck.id === deck)?.deck.name;
    return { ...assignment, deadline: deadline ?? undefined, deck: deck && name ? { id: deck, name } : undefined };
  });
}
