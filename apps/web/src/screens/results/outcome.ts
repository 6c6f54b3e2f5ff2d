import { standingsOf, teamStandingsOf, winnersOf } from "@tilerace/engine";
import { PARTY_TWISTS, type Entrant, type MemberView } from "@tilerace/protocol";
import { racerColour, teamColour } from "../../controls/colours.ts";
import { percent } from "../../language/figures.ts";
import { t } from "../../language/index.ts";
import { nameOf, teamName } from "../race/racer-name.tsx";
import { verdictOf, type Viewpoint } from "../race/results-table.tsx";
import { figureOf } from "../race/standings.tsx";
import { partyStandings } from "../room/party.tsx";
import type { Room } from "../room/use-room.ts";

const STEPS = 3;

/** A racer or a team on the podium. */
export interface Step {
  place: number;
  name: string;
  figure: string;
  colour: string;
  racers: (Entrant | MemberView)[];
}

/** What is celebrated: a race, or the whole Party after its last. */
export interface Outcome {
  verdict: string;
  /** Best first. */
  steps: Step[];
  hasWinner: boolean;
}

export function outcomeOf(room: Room, view: Viewpoint): Outcome {
  if (room.party?.played === PARTY_TWISTS.length) return outcomeOfParty(room);
  return { verdict: verdictOf(view), steps: stepsOf(view).slice(0, STEPS), hasWinner: winnersOf(view.race).length > 0 };
}

function stepsOf({ race, card: { entrants } }: Viewpoint): Step[] {
  if (race.setup.rules.teams) {
    return teamStandingsOf(race).map(({ place, team, seats, progress }) => {
      const racers = seats.map((seat) => entrants[seat]!);
      return { place, name: teamName(team), figure: percent(progress), colour: teamColour(team), racers };
    });
  }
  return standingsOf(race)
    .filter(({ gaveUp }) => !gaveUp)
    .map((standing) => stepFor(entrants[standing.seat]!, standing.place, figureOf(race, standing)));
}

function outcomeOfParty(room: Room): Outcome {
  const standings = partyStandings(room);
  const [winner, ...tied] = standings.filter(({ place }) => place === 1).map(({ member }) => member);
  const verdict =
    !winner || tied.length > 0
      ? t("party.shared")
      : t(winner.id === room.me?.id ? "party.youWin" : "party.wins", { name: nameOf(winner) });
  const steps = standings.map(({ member, place, points }) =>
    stepFor(member, place, t("race.points", { count: points })),
  );
  return { verdict, steps: steps.slice(0, STEPS), hasWinner: winner !== undefined };
}

function stepFor(racer: Entrant | MemberView, place: number, figure: string): Step {
  return { place, name: nameOf(racer), figure, colour: racerColour(racer.colour), racers: [racer] };
}

/** An interface emoji's name, or a face. A program that has picked no avatar is given one by its colour. */
export function portraitOf({ bot, ghost, avatar, colour }: Entrant | MemberView): string | number {
  return bot ? "robot" : ghost ? "ghost" : avatar || colour + 1;
}
