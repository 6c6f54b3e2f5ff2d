import { attemptsIn, countedAttemptsOf, nextBoardOf, type Contest } from "@tilerace/engine";
import type { HomeworkMark, Instant } from "@tilerace/protocol";

interface Homework extends Contest {
  entrants: { tries?: number; deadline?: Instant }[];
}

/**
 * Each entrant's mark. A board is done when it is cleared. On a board that was cut short and played again, every
 * mistake counts, and the right answers count once.
 */
export function homeworkMarksOf(homework: Homework, deadline: Instant | undefined): HomeworkMark[] {
  return attemptsIn(homework).map((attempts, entrant) => {
    const { tries, deadline: own } = homework.entrants[entrant]!;
    let [boards, correct, mistakes] = [0, 0, 0];
    for (const onBoard of countedAttemptsOf(attempts)) {
      if (onBoard.some(({ run }) => run.time !== undefined)) boards++;
      correct += Math.max(...onBoard.map(({ run }) => run.answers?.correct ?? 0));
      for (const { run } of onBoard) mistakes += run.answers?.mistakes ?? 0;
    }
    return {
      status: boards === homework.rounds ? "done" : attempts.length > 0 ? "part-done" : "not-started",
      boards,
      boardsLeft: homework.rounds - nextBoardOf(attempts, tries),
      correct,
      mistakes,
      ...(own !== undefined && own > (deadline ?? 0) && { deadline: own }),
      ...(tries !== undefined && { tries }),
    };
  });
}
