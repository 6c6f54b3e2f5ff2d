import { MOST_RACERS, type TeamPoints } from "@tilerace/engine";
import type { EntrantView, TournamentView } from "@tilerace/protocol";
import { Ellipsis, MicOff } from "lucide-preact";
import type { JSX } from "preact";
import { racerColour, teamColour } from "../../controls/colours.ts";
import { IconButton } from "../../controls/icon-button.tsx";
import { t } from "../../language/index.ts";
import { TypedName } from "../hosting/participant-fields.tsx";
import { nameOf, RacerName, teamName } from "../race/racer-name.tsx";
import { Podium } from "../results/podium.tsx";
import { PODIUM_PLACES, type Medallist } from "../results/medallists.ts";

export function colourOf({ entrant, team }: Pick<EntrantView, "entrant" | "team">): string {
  return team === undefined ? racerColour(entrant) : teamColour(team);
}

interface EntrantListProps {
  tournament: TournamentView;
  entrants: EntrantView[];
  onChoose?: (entrant: number) => void;
}

/** Before the start it is a list of who has come. */
export function EntrantList({ tournament: { me, phase, format }, entrants, onChoose }: EntrantListProps): JSX.Element {
  const isRanked = phase !== "waiting";
  return (
    <ol class="members entrants" aria-label={t(isRanked ? "race.standings" : "tournament.entrants")}>
      {entrants.map((each) => {
        const { entrant, place, points, gained, team, isOut, hasLeft, muted } = each;
        return (
          <li
            key={entrant}
            style={{ "--colour": colourOf(each) }}
            data-away={isOut ?? hasLeft}
            data-own={entrant === me?.entrant}
          >
            {isRanked && <b class="rank">{place}</b>}
            <RacerName entrant={each} isMe={entrant === me?.entrant} />
            {onChoose && each.typedName && <TypedName name={each.typedName} />}
            {onChoose && each.coHost && <small class="tag">{t("hosting.coHost")}</small>}
            <span class="grow" />
            {muted && onChoose && <MicOff role="img" aria-label={t("room.isMuted")} />}
            {team !== undefined && (
              <small class="tag" style={{ background: teamColour(team) }}>
                {teamName(team)}
              </small>
            )}
            {phase === "running" && (isOut ?? hasLeft) && <small>{t(isOut ? "tournament.out" : "room.hasLeft")}</small>}
            {phase === "running" && format !== "knockout" && !!gained && gained < points && (
              <small class="gained">+{gained}</small>
            )}
            {isRanked && <b class="points">{t("race.points", { count: points })}</b>}
            {onChoose && (
              <IconButton
                icon={Ellipsis}
                label={t("room.optionsFor", { name: nameOf(each) })}
                onClick={() => onChoose(entrant)}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function TeamPointsList({ teams }: { teams: TeamPoints[] }): JSX.Element | null {
  if (teams.length === 0) return null;
  const most = Math.max(...teams.map(({ points }) => points)) || 1;
  return (
    <ol class="team-points" aria-label={t("settings.teams")}>
      {teams.map(({ team, points }) => (
        <li key={team} style={{ "--colour": teamColour(team) }}>
          <b>{teamName(team)}</b>
          <span class="bar" style={{ "--share": points / most }} />
          {t("tournament.pointsEach", { points })}
        </li>
      ))}
    </ol>
  );
}

/** The winner in words, and the podium. With teams, it is theirs. */
export function Winners({ tournament: { standings, teams, me } }: { tournament: TournamentView }): JSX.Element {
  const portrayed = (each: EntrantView): Medallist["racers"][number] => ({
    avatar: each.avatar,
    colour: each.entrant % MOST_RACERS,
  });
  const ofTeams = teams.map(({ team, place, points }): Medallist & { points: number } => {
    const racers = standings.filter((each) => each.team === team).map(portrayed);
    return {
      place,
      points,
      racers,
      name: teamName(team),
      colour: teamColour(team),
      figure: t("tournament.pointsEach", { points }),
    };
  });
  const ofEntrants = standings.map((each): Medallist & { points: number } => {
    const { place, points } = each;
    return {
      place,
      points,
      racers: [portrayed(each)],
      name: nameOf(each),
      colour: colourOf(each),
      figure: t("race.points", { count: points }),
    };
  });
  const medallists = (teams.length > 0 ? ofTeams : ofEntrants)
    .filter(({ points }) => points > 0)
    .slice(0, PODIUM_PLACES);

  const [first, second] = medallists;
  const isMine = teams.length === 0 && me?.place === 1;
  const won = (name: string): string => (isMine ? t("results.youWin") : t("results.wins", { name }));
  return (
    <>
      <p class="winner">{!first ? t("results.tie") : second?.place === 1 ? t("tournament.shared") : won(first.name)}</p>
      <Podium outcome={{ medallists, hasWinner: first !== undefined }} />
    </>
  );
}
