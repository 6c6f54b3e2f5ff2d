import { FORMATS, idOfPair, range, type Mark, type Run } from "@tilerace/engine";
import type { ContestResults } from "@tilerace/protocol";
import type { JSX } from "preact";
import { PairTiles, SideTile } from "../../games/decks/sides.tsx";
import { api } from "../../platform/guest.ts";
import { WhenLoaded, SitePage } from "../../ui/site-page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { dateText, percent } from "../../platform/language/formats.ts";
import { language, t } from "../../platform/language/index.ts";
import { finishText } from "../../race/figure.ts";
import { nameOf, RacerName, teamName } from "../../ui/racer-name.tsx";
import { ResultsButton } from "../../room/results/results-button.tsx";
import { TeamPointsList } from "../../race/results/team-points.tsx";
import { describeContest, nameOfContest } from "../../race/results/contest-list.tsx";
import { Button, TextLink } from "../../ui/button.tsx";
import { HomeworkMarks } from "./homework-marks.tsx";
import reportStyles from "../../games/decks/mistakes.module.css";
import styles from "./report.module.css";
import { KeepOffer } from "../../account/keep-offer.tsx";
import { SignInHint } from "../../account/sign-in-link.tsx";
import { reasonOf } from "../../ui/toasts.tsx";

/** An arena can have hundreds. The file has them all. */
const MAX_COLUMNS = 30;

export default function ReportScreen({ id = "" }: { id?: string }): JSX.Element {
  const loaded = useLoaded(() => api().call("GET contests/:id", { id }), []);
  return (
    <SitePage title={loaded.value ? nameOfContest(loaded.value) : t("contests.report")}>
      <WhenLoaded loaded={loaded}>{(report) => <Report report={report} />}</WhenLoaded>
      {loaded.value && <KeepOffer moment="event" subject={loaded.value.code} />}
      {loaded.error !== undefined && reasonOf(loaded.error) !== "offline" && <SignInHint text={t("signIn.ownEvent")} />}
      <TextLink label={t("contests.title")} href="contests" />
    </SitePage>
  );
}

export function Report({ report }: { report: ContestResults }): JSX.Element {
  const { id, code, format, length, played, teams, missed } = report;
  const isHomework = format === "challenge";
  const due = report.deadline && t("homework.due", { date: dateText(report.deadline, language.value) });
  const isPartPlayed = (format === "rounds" || format === "party") && played < length;
  return (
    <>
      <section class="panel stack">
        <p class="quiet">{[report.class?.name, describeContest(report), due].filter(Boolean).join(" · ")}</p>
        {isPartPlayed && <p>{t("standings.roundsPlayed", { played, all: length })}</p>}
        <div class={`row wrap ${styles.actions}`}>
          <ResultsButton of="contests" id={id} title={nameOfContest(report)} />
          {report.match && <Button grow label={t("match.page")} href={`match/${report.match}`} />}
          {format in FORMATS && (
            <Button
              grow
              label={t(isHomework ? "homework.toPage" : report.class ? "classEvent.toLesson" : "contests.toTournament")}
              href={`t/${code}`}
            />
          )}
          {report.class && <Button grow label={t("classEvent.toClass")} href={`class/${report.class.id}`} />}
        </div>
        {!report.isUnranked && <TeamPointsList teams={teams} />}
        {isHomework ? <HomeworkMarks report={report} /> : <ByRound report={report} />}
      </section>
      {missed.length > 0 && <MissedPairs report={report} />}
    </>
  );
}

function ByRound({ report }: { report: ContestResults }): JSX.Element {
  const { format, entrants } = report;
  const rounds = range(Math.min(report.rounds, MAX_COLUMNS));
  return (
    <div class="scrollable" tabIndex={0} role="region" aria-label={t("race.standings")}>
      <table class={`list ${styles.byRound}`}>
        <thead>
          <tr>
            <th>{t("statistic.place")}</th>
            <th class="name">{t("statistic.racer")}</th>
            <th>{t(format === "series" ? "standings.wins" : "contests.points")}</th>
            {rounds.map((round) => (
              <th key={round}>{t("contests.round", { round: round + 1 })}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entrants.map((each) => (
            <tr key={each.entrant}>
              <td>{each.place}</td>
              <th scope="row" class="name">
                <RacerName entrant={each} />
                {each.typedName && (
                  <small class="quiet">
                    <bdi>{t("standings.typed", { name: each.typedName })}</bdi>
                  </small>
                )}
                {each.team !== undefined && <small class="quiet">{teamName(each.team)}</small>}
              </th>
              <td>
                <b>{each.points}</b>
              </td>
              {rounds.map((round) => (
                <Cell key={round} mark={each.marks.find((mark) => mark.round === round)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function MissedPairs({ report: { entrants, missed } }: { report: ContestResults }): JSX.Element {
  const names = new Map(entrants.map((each) => [each.entrant, nameOf(each)]));
  const who = ({ count, entrants: those }: { count: number; entrants: number[] }): JSX.Element => (
    <>
      <b>×{count}</b>
      {those.map((entrant) => names.has(entrant) && <bdi key={entrant}>{names.get(entrant)}</bdi>)}
    </>
  );
  return (
    <section class="panel stack" aria-label={t("contests.missed")}>
      <h2>{t("contests.missed")}</h2>
      <ul class={`columns ${reportStyles.confusions}`}>
        {missed.map((miss) => {
          const { pair, count, mixUps = [] } = miss;
          // An earlier release kept who missed a pair, and not what they took for it.
          const hasOlderMisses = count > mixUps.reduce((sum, mixUp) => sum + mixUp.count, 0);
          return (
            <li key={idOfPair(pair)}>
              <PairTiles pair={pair} />
              {hasOlderMisses && <p class={`row wrap ${reportStyles.wrongAnswer}`}>{who(miss)}</p>}
              {mixUps.map((mixUp, index) => (
                <p key={index} class={`row wrap ${reportStyles.wrongAnswer}`}>
                  <span class="quiet">{t("decks.confusedWith")}</span>
                  <SideTile side={mixUp.pair[mixUp.side]} name={mixUp.side} />
                  {who(mixUp)}
                </p>
              ))}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Cell({ mark }: { mark: Mark | undefined }): JSX.Element {
  if (!mark) return <td>–</td>;
  const { run, points } = mark;
  return (
    <td>
      {runText(run)}
      <small class="quiet">+{points}</small>
    </td>
  );
}

function runText(run: Run | undefined): string {
  if (!run) return t("contests.outcomes.bye");
  const { outcome, time, progress, score, isBySteps, isByScore } = run;
  if (time !== undefined && !isByScore) return finishText(time, isBySteps && score);
  if (outcome === "played" || outcome === "idle")
    return isByScore ? t("race.points", { count: score }) : percent(progress);
  return t(outcome === "carried" ? "standings.carried" : `contests.outcomes.${outcome}`);
}
