import type { ClassProgress, Day, Instant, Tally } from "@tilerace/protocol";
import { nextTurn } from "../limits/turns.ts";
import type { Store } from "../store/store.ts";
import type { Work } from "./progress-queries.ts";
import type { StoredClass } from "./queries.ts";
import { Weeks } from "./weeks.ts";

/** The grid of these pupils by week. It has this week, and each in which any of them has a board or a deadline. */
export async function readProgress(
  store: Store,
  { id, timeZone, pupils }: Pick<StoredClass, "id" | "timeZone" | "pupils">,
  now: Instant,
): Promise<ClassProgress> {
  const calendar = new Weeks(timeZone);
  const rows = [];
  for (const pupil of pupils) {
    rows.push({ id: pupil.id, name: pupil.name, ...tallyWork(await store.progress.readWork(pupil.id, id), calendar) });
    await nextTurn();
  }

  const weeks = [...new Set([calendar.of(now), ...rows.flatMap(({ byWeek }) => [...byWeek.keys()])])].toSorted();
  return {
    weeks,
    pupils: rows.map(({ byWeek, ...row }) => ({ ...row, weeks: weeks.map((week) => byWeek.get(week) ?? noWork()) })),
  };
}

function tallyWork({ boards, homework }: Work, calendar: Weeks): { byWeek: Map<Day, Tally>; total: Tally } {
  const [byWeek, total] = [new Map<Day, Tally>(), noWork()];
  function talliesAt(instant: Instant): Tally[] {
    const week = calendar.of(instant);
    if (!byWeek.has(week)) byWeek.set(week, noWork());
    return [byWeek.get(week)!, total];
  }

  for (const { at, correct, mistakes } of boards) {
    for (const tally of talliesAt(at)) {
      tally.boards++;
      tally.correct += correct;
      tally.mistakes += mistakes;
    }
  }
  for (const { deadline, isDone } of homework) {
    // Homework that is due at Sunday's midnight belongs to the week that ends then.
    for (const tally of talliesAt(deadline - 1)) {
      tally.homeworkSet++;
      tally.homeworkDone += Number(isDone);
    }
  }
  return { byWeek, total };
}

function noWork(): Tally {
  return { boards: 0, correct: 0, mistakes: 0, homeworkSet: 0, homeworkDone: 0 };
}
