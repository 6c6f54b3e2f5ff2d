import { idOfPair, range, type Mark } from "@tilerace/engine";
import type { ContestReport } from "@tilerace/protocol";
import type { JSX } from "preact";
import { PairTiles } from "../../boards/link/deck/sides.tsx";
import { api } from "../../browser/guest.ts";
import { Fetched, SitePage } from "../../controls/site-page.tsx";
import { useLoaded } from "../../controls/use-loaded.ts";
import { percent } from "../../language/figures.ts";
import { t } from "../../language/index.ts";
import { finishText } from "../race/figure.ts";
import type { ScreenProps } from "../../routes.ts";
import { nameOf, RacerName, teamName } from "../race/racer-name.tsx";
import { TeamPointsList } from "../tournament/standings.tsx";
import { factsOf, nameOfContest } from "./list.tsx";
import { ResultsButton } from "./results-button.tsx";
import "../../styles/standings.css";
import "../../styles/tournament.css";

/** An arena can have hundreds. The file has them all. */
const MOST_COLUMNS = 30;

export function ReportScreen({ parts: [id = ""] }: ScreenProps): JSX.Element {
  const loaded = useLoaded(() => api().contest(id), []);
  return (
    <SitePage title={loaded.value ? nameOfContest(loaded.value) : t("contests.report")}>
      <Fetched loaded={loaded}>{(report) => <Report report={report} />}</Fetched>
      <a class="text-link" href="contests">
        {t("contests.title")}
      </a>
    </SitePage>
  );
}

function Report({ report }: { report: ContestReport }): JSX.Element {
  const { id, code, format, entrants, teams, missed } = report;
  const rounds = range(Math.min(report.rounds, MOST_COLUMNS));
  const names = new Map(entrants.map((each) => [each.entrant, nameOf(each)]));
  return (
    <>
      <section class="panel stack tournament">
        <p class="quiet">{factsOf(report)}</p>
        <div class="row wrap">
          <ResultsButton of="contests" id={id} title={nameOfContest(report)} />
          {format !== "room" && (
            <a class="button grow" href={`t/${code}`}>
              {t("contests.toTournament")}
            </a>
          )}
        </div>
        <TeamPointsList teams={teams} />
        <div class="scrolls" tabIndex={0} role="region" aria-label={t("race.standings")}>
          <table class="list by-round">
            <thead>
              <tr>
                <th>{t("statistic.place")}</th>
                <th class="name">{t("statistic.racer")}</th>
                <th>{t("contests.points")}</th>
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
      </section>
      {missed.length > 0 && (
        <section class="panel stack" aria-label={t("contests.missed")}>
          <h2>{t("contests.missed")}</h2>
          <ul class="confusions">
            {missed.map(({ pair, count, entrants: those }) => (
              <li key={idOfPair(pair)}>
                <PairTiles pair={pair} />
                <p class="mix-up">
                  <b>×{count}</b>
                  {those.map((entrant) => names.has(entrant) && <bdi key={entrant}>{names.get(entrant)}</bdi>)}
                </p>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function Cell({ mark }: { mark: Mark | undefined }): JSX.Element {
  if (!mark) return <td>–</td>;
  const { run, points } = mark;
  const reached =
    run?.outcome === "played" || run?.outcome === "idle"
      ? percent(run.progress)
      : run?.outcome === "carried"
        ? t("standings.carried")
        : t(`contests.outcomes.${run?.outcome ?? "bye"}`);
  return (
    <td>
      {run?.time === undefined ? reached : finishText(run.time, run.isBySteps && run.score)}
      <small class="quiet">+{points}</small>
    </td>
  );
}
