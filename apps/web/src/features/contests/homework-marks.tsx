import { range, type BoardAttempt } from "@tilerace/engine";
import type { ContestResults } from "@tilerace/protocol";
import type { JSX } from "preact";
import { t } from "../../platform/language/index.ts";
import { ByStatus } from "../../room/homework/by-status.tsx";
import { accuracyText, attemptText } from "../../room/homework/marks.ts";
import { nameOf, teamName } from "../../ui/racer-name.tsx";
import styles from "./report.module.css";

/** Each pupil's mark and boards, by how far they have got. */
export function HomeworkMarks({ report: { entrants, length, isUnranked } }: { report: ContestResults }): JSX.Element {
  const hasAccuracy = entrants.some(({ homework }) => homework && accuracyText(homework));
  return (
    <ByStatus entrants={entrants}>
      {(group, label) =>
        group[0]!.homework.status === "not-started" ? (
          <ul class="chips" aria-label={label}>
            {group.map((each) => (
              <li key={each.entrant}>
                <bdi>{nameOf(each)}</bdi>
              </li>
            ))}
          </ul>
        ) : (
          <div class="scrollable" tabIndex={0} role="region" aria-label={label}>
            <table class={`list ${styles.byRound}`}>
              <thead>
                <tr>
                  <th class="name">{t("hosting.name")}</th>
                  <th>{t("standings.boards")}</th>
                  {hasAccuracy && <th>{t("homework.accuracy")}</th>}
                  {!isUnranked && <th>{t("statistic.place")}</th>}
                  {!isUnranked && <th>{t("contests.points")}</th>}
                  {range(length).map((board) => (
                    <th key={board}>{t("standings.board", { round: board + 1 })}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {group.map((each) => (
                  <tr key={each.entrant}>
                    <th scope="row" class="name">
                      <bdi>{nameOf(each)}</bdi>
                      {each.typedName && (
                        <small class="quiet">
                          <bdi>{t("standings.typed", { name: each.typedName })}</bdi>
                        </small>
                      )}
                      {each.team !== undefined && <small class="quiet">{teamName(each.team)}</small>}
                      {each.homework.tries && (
                        <small class="quiet">{t("homework.try", { number: each.homework.tries })}</small>
                      )}
                    </th>
                    <td>{t("standings.someOf", { played: each.homework.boards, all: length })}</td>
                    {hasAccuracy && (
                      <td>
                        <b>{accuracyText(each.homework) ?? "–"}</b>
                      </td>
                    )}
                    {!isUnranked && <td>{each.place}</td>}
                    {!isUnranked && <td>{each.points}</td>}
                    {range(length).map((board) => (
                      <BoardCell key={board} attempts={each.attempts?.filter(({ round }) => round === board) ?? []} />
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )
      }
    </ByStatus>
  );
}

/** The latest go at a board, with the one before under it. */
function BoardCell({ attempts }: { attempts: BoardAttempt[] }): JSX.Element {
  const [latest = "–", earlier] = attempts.map(({ run }) => attemptText(run)).toReversed();
  return (
    <td>
      {latest}
      {earlier && <small class="quiet">{t("homework.before", { attempt: earlier })}</small>}
    </td>
  );
}
