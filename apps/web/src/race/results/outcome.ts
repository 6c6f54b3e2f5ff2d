import {
  standingsOf,
  teamStandingsOf,
  winnersOf,
  withRemoved,
  type ContestFormatName,
  type Race,
  type TeamPoints,
} from "@tilerace/engine";
import type { Scoreboard } from "@tilerace/protocol";
import { teamColour } from "../../ui/colours.ts";
import { percent } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { figureOf, finishText } from "../figure.ts";
import { teamName } from "../../ui/racer-name.tsx";
import { verdictOf, type Viewpoint } from "./results-table.tsx";
import { medallistOf, type Medallist } from "./medallists.ts";

/** What the podium shows: the result of a race, or of a whole contest after its last race. */
export interface Outcome {
  verdict: string;
  /** Best first. A podium shows those in its first three places. */
  medallists: Medallist[];
  hasWinner: boolean;
}

/** One row of a contest's final standings. */
interface Finalist extends Omit<Medallist, "figure"> {
  points: number;
  team?: number;
  isMe: boolean;
}

/** `me` is the member who is looking. */
export function outcomeOf(contest: Scoreboard | undefined, view: Viewpoint, me?: string): Outcome {
  if (contest?.phase === "over") return outcomeOfContest(contest, me);
  const shown = { card: view.card, seat: view.seat, race: raceAfterRemovals(contest, view) };
  return { verdict: verdictOf(shown), medallists: medallistsOf(shown), hasWinner: winnersOf(shown.race).length > 0 };
}

export function outcomeOfContest({ format, standings, teams }: Scoreboard, me?: string): Outcome {
  const finalists = standings.map((each) => {
    return { ...medallistOf(each, each.place, ""), points: each.points, team: each.team, isMe: each.member === me };
  });
  return finalOutcomeOf(format, finalists, teams);
}

/** A racer who is removed after the end is not in the race's log, and loses their place all the same. */
export function raceAfterRemovals(contest: Scoreboard | undefined, { race, card }: Viewpoint): Race {
  const isRemoved = (seat: number): boolean => contest?.removed.includes(card.entrants[seat]!.member) ?? false;
  return [...race.racers.keys()].filter(isRemoved).reduce((rest, seat) => withRemoved(rest, seat), race);
}

/** The outcome of a series, Party or tournament. With teams, it ranks the teams. Anyone with no points is left out. */
export function finalOutcomeOf(format: ContestFormatName, finalists: Finalist[], teams: TeamPoints[]): Outcome {
  const ofTeams = teams.map(({ team, place, points, isWins }) => {
    const racers = finalists.filter((each) => each.team === team).flatMap((each) => each.racers);
    const figure = teamPointsText({ points, isWins });
    return { place, points, figure, racers, name: teamName(team), colour: teamColour(team), isMe: false };
  });
  const ofRacers = finalists.map((each) => ({ ...each, figure: pointsText(format, each.points) }));
  const medallists = (teams.length > 0 ? ofTeams : ofRacers).filter(({ points }) => points > 0);
  return { verdict: finalVerdictOf(format, medallists), medallists, hasWinner: medallists.length > 0 };
}

function pointsText(format: ContestFormatName, count: number): string {
  return format === "series" ? t("standings.winCount", { count }) : t("race.points", { count });
}

export function teamPointsText({ points, isWins }: Pick<TeamPoints, "points" | "isWins">): string {
  return isWins ? t("standings.winCount", { count: points }) : t("tournament.pointsEach", { points });
}

function finalVerdictOf(format: ContestFormatName, [first, second]: Finalist[]): string {
  if (!first) return t("results.tie");
  if (second?.place === first.place) return t(format === "party" ? "party.shared" : "tournament.shared");
  const texts = format === "party" ? "party" : "results";
  return t(first.isMe ? `${texts}.youWin` : `${texts}.wins`, { name: first.name });
}

function medallistsOf({ race, card: { entrants } }: Viewpoint): Medallist[] {
  if (race.setup.rules.teams) {
    return teamStandingsOf(race)
      .filter(({ gaveUp }) => !gaveUp)
      .map(({ place, team, seats, progress, time, steps }) => {
        const racers = seats.map((seat) => entrants[seat]!);
        return {
          place,
          name: teamName(team),
          figure: progress < 1 ? percent(progress) : finishText(time, steps),
          colour: teamColour(team),
          racers,
        };
      });
  }
  return standingsOf(race)
    .filter(({ gaveUp }) => !gaveUp)
    .map((standing) => medallistOf(entrants[standing.seat]!, standing.place, figureOf(race, standing)));
}
