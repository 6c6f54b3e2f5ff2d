import type { ClassSummary, Pupil, PupilReport, Tally } from "@tilerace/protocol";
import type { JSX } from "preact";
import { nameOfDeck } from "../../games/decks/name.ts";
import { api } from "../../platform/guest.ts";
import { language, t } from "../../platform/language/index.ts";
import { Panel } from "../../ui/site-page.tsx";
import { AssignmentList, MarkStatus } from "./assignments.tsx";
import { accuracyText, HomeworkFigure, weekFormat } from "./figures.tsx";
import { MissedPairs } from "./missed-pairs.tsx";
import { CardActions, PupilActions } from "./pupil-actions.tsx";
import { Shortened } from "./shortened.tsx";
import { TeacherPage } from "./teacher-page.tsx";
import { useReloaded } from "./use-reloaded.ts";
import rowStyles from "./rows.module.css";
import styles from "./pupil.module.css";

async function loadPupil(id: string): Promise<{ report: PupilReport; pupil?: Pupil; classes: ClassSummary[] }> {
  const [report, { classes }] = await Promise.all([api().call("GET pupils/:id", { id }), api().call("GET classes")]);
  const { pupils } = await api().call("GET classes/:id", { id: report.class.id });
  return { report, classes, pupil: pupils.find((each) => each.id === id) };
}

/** One pupil, for their teachers. */
export default function PupilScreen({ id = "" }: { id?: string }): JSX.Element {
  const loaded = useReloaded(() => loadPupil(id));
  return (
    <TeacherPage
      loaded={loaded}
      title={({ report }) => report.name}
      parent={({ report }) => ({ label: report.class.name, href: `class/${report.class.id}` })}
    >
      {({ report, pupil, classes }) => (
        <>
          {pupil && <CardActions pupil={pupil} inClass={report.class} onChanged={loaded.reload} />}
          <div class="two-columns">
            <Weeks report={report} />
            {(report.decks.length > 0 || report.assignments.some(({ mark }) => mark)) && (
              <div class="stack">
                <Homework report={report} />
                <Decks report={report} />
              </div>
            )}
          </div>
          <MissedPairs missed={report.missed} of="pupil" />
          <PupilActions report={report} classes={classes} onChanged={loaded.reload} />
        </>
      )}
    </TeacherPage>
  );
}

function Weeks({ report: { weeks, total } }: { report: PupilReport }): JSX.Element {
  const weekText = weekFormat(language.value);
  const title = t("classes.pupil.weeks");
  return (
    <Panel title={title}>
      {total.boards + total.homeworkSet === 0 ? (
        <p class="quiet">{t("classes.pupil.noWork")}</p>
      ) : (
        <div class={`scrollable ${styles.weeks}`} tabIndex={0} role="group" aria-label={title}>
          <table class="list compact" aria-label={title}>
            <thead>
              <tr>
                <th class="name">{t("classes.pupil.weekOf")}</th>
                <th>{t("classes.pupil.boards")}</th>
                <th>{t("classes.pupil.accuracy")}</th>
                <th>{t("classes.homework")}</th>
              </tr>
            </thead>
            <tbody>
              <Week name={t("classes.grid.total")} tally={total} isTotal />
              {weeks.toReversed().map((week) => (
                <Week key={week.monday} name={weekText(week.monday)} tally={week} />
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Panel>
  );
}

function Week({ name, tally, isTotal }: { name: string; tally: Tally; isTotal?: boolean }): JSX.Element {
  const { boards, homeworkSet, homeworkDone } = tally;
  return (
    <tr data-own={isTotal}>
      <th scope="row" class="name">
        {name}
      </th>
      <td>{boards}</td>
      <td>{accuracyText(tally)}</td>
      <td>
        {homeworkSet > 0 ? (
          <HomeworkFigure isDone={homeworkDone >= homeworkSet}>{`${homeworkDone}/${homeworkSet}`}</HomeworkFigure>
        ) : (
          "–"
        )}
      </td>
    </tr>
  );
}

function Homework({ report: { assignments } }: { report: PupilReport }): JSX.Element | null {
  const homework = assignments.filter(({ mark }) => mark);
  if (homework.length === 0) return null;
  return (
    <Panel title={t("classes.homework")}>
      <AssignmentList label={t("classes.homework")} assignments={homework}>
        {({ mark, boards }) => <MarkStatus mark={mark!} boards={boards} />}
      </AssignmentList>
    </Panel>
  );
}

function Decks({ report: { decks } }: { report: PupilReport }): JSX.Element | null {
  if (decks.length === 0) return null;
  return (
    <Panel title={t("decks.title")}>
      <Shortened items={decks}>
        {(shown) => (
          <ul class={rowStyles.rows} aria-label={t("decks.title")}>
            {shown.map((deck) => (
              <li key={deck.id}>
                <a href={`deck/${deck.id}`}>
                  <b>
                    <bdi>{nameOfDeck(deck)}</bdi>
                  </b>
                  <small>{t("classes.pupil.knowledge", { seen: deck.seen, count: deck.pairs, due: deck.due })}</small>
                </a>
              </li>
            ))}
          </ul>
        )}
      </Shortened>
    </Panel>
  );
}
