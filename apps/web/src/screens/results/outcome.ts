import { standingsOf, teamStandingsOf, winnersOf } from "@tilerace/engine";
import { teamColour } from "../../controls/colours.ts";
import { percent } from "../../language/figures.ts";
import { t } from "../../language/index.ts";
import { figureOf, finishText } from "../race/figure.ts";
import { nameOf, teamName } from "../race/racer-name.tsx";
import { verdictOf, type Viewpoint } from "../race/results-table.tsx";
import { isPartyOver, partyStandings } from "../room/party.tsx";
import type { Room } from "../room/use-room.ts";
import { medallistOf, PODIUM_PLACES, type Medallist } from "./medallists.ts";

/** What is celebrated: a race, or the whole Party after its last. */
export interface Outcome {
  verdict: string;
  /** Best first. */
  medallists: Medallist[];
  hasWinner: boolean;
}

export function outcomeOf(room: Room, view: Viewpoint): Outcome {
  if (isPartyOver(room)) return outcomeOfParty(room);
  return {
    verdict: verdictOf(view),
    medallists: medallistsOf(view).slice(0, PODIUM_PLACES),
    hasWinner: winnersOf(view.race).length > 0,
  };
}

function medallistsOf({ race, card: { entrants } }: Viewpoint): Medallist[] {
  if (race.setup.rules.teams) {
    return teamStandingsOf(race).map(({ place, team, seats, progress, time, steps }) => {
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

function outcomeOfParty(room: Room): Outcome {
  const standings = partyStandings(room);
  const [winner, ...tied] = standings.filter(({ place }) => place === 1).map(({ member }) => member);
  const verdict =
    !winner || tied.length > 0
      ? t("party.shared")
      : t(winner.id === room.me?.id ? "party.youWin" : "party.wins", { name: nameOf(winner) });
  const medallists = standings.map(({ member, place, points }) =>
    medallistOf(member, place, t("race.points", { count: points })),
  );
  return { verdict, medallists: medallists.slice(0, PODIUM_PLACES), hasWinner: winner !== undefined };
}
