import type { MatchPage } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { TeamPointsList } from "../../race/results/team-points.tsx";
import { Button } from "../../ui/button.tsx";
import { racerColour } from "../../ui/colours.ts";
import { Emoji } from "../../ui/emoji.tsx";
import { nameOf, RacerName, teamName } from "../../ui/racer-name.tsx";
import styles from "./score.module.css";

/** The games should start on the first screen, so the other places wait for a press. */
const FIRST_PLACES = 5;

export function Score({ match }: { match: MatchPage }): JSX.Element {
  const champion = championOf(match);
  const isDuel = match.entrantCount === 2 && match.teams.length === 0;
  return (
    <>
      {champion !== undefined && (
        <p class={`big-figure ${styles.champion}`}>
          <Emoji name="trophy" />
          <bdi>{champion}</bdi>
        </p>
      )}
      <TeamPointsList teams={match.teams} />
      {isDuel ? <Duel match={match} /> : <Standings match={match} />}
    </>
  );
}

function championOf({ phase, teams, standings }: MatchPage): string | undefined {
  const sides = teams.length > 0 ? teams : standings;
  const best = sides.filter(({ place }) => place === 1);
  if (phase !== "over" || sides.length < 2) return undefined;
  if (best.length > 1) return t("tournament.shared");
  const [winner] = best;
  return t("match.champion", { name: "entrant" in winner! ? nameOf(winner) : teamName(winner!.team) });
}

/** The two keep their sides, whoever leads. */
function Duel({ match: { standings } }: { match: MatchPage }): JSX.Element {
  return (
    <ol class={styles.duel} aria-label={t("match.score")}>
      {standings
        .toSorted((a, b) => a.entrant - b.entrant)
        .map((each) => (
          <li key={each.entrant} style={{ color: racerColour(each.colour) }}>
            <RacerName entrant={each} />
            <b>{each.points}</b>
          </li>
        ))}
    </ol>
  );
}

function Standings({ match: { standings, entrantCount, isByWins } }: { match: MatchPage }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? standings : standings.slice(0, FIRST_PLACES);
  return (
    <>
      <table class="list compact" aria-label={t("race.standings")}>
        <thead>
          <tr>
            <th>{t("statistic.place")}</th>
            <th class="name">{t("statistic.racer")}</th>
            <th>{t(isByWins ? "standings.wins" : "contests.points")}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((each) => (
            <tr key={each.entrant}>
              <td>{each.place}</td>
              <th scope="row" class="name">
                <RacerName entrant={each} />
              </th>
              <td>{each.points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < standings.length && <Button small label={t("match.morePlaces")} onClick={() => setWhole(true)} />}
      {isWhole && shown.length < entrantCount && (
        <p class="quiet">{t("match.firstPlaces", { shown: shown.length, all: entrantCount })}</p>
      )}
    </>
  );
}
