import type { Game, Millis, Size } from "@tilerace/engine";
import { racerColour, teamColour, type LiveRoom, type MatchPage, type RaceSummary } from "@tilerace/protocol";

const MAX_SIDES = 5;
const MAX_GAMES = 17;

/** All that a picture shows. It has no names, so no rename or deletion can outdate one. */
export type Subject = RoomSubject | MatchSubject | ReplaySubject;

/** It has no board and no phase, as the room may be shown with a delay. */
export interface RoomSubject {
  type: "room";
  game: Game;
  size: Size;
  racers: number;
}

export interface MatchSubject {
  type: "match";
  isOver: boolean;
  /** Best first. Two keep the order in which they came, as on the match's page. */
  sides: { colour: string; place: number; points: number }[];
  /** The colour of each of the last games' winner, or none for a draw. */
  winners: (string | undefined)[];
}

export interface ReplaySubject {
  type: "replay";
  id: string;
  /** By seat. */
  racers: { colour: number; place: number; time?: Millis }[];
}

export function roomSubject({ game, size, racers }: LiveRoom): RoomSubject {
  return { type: "room", game, size, racers: racers.length };
}

export function matchSubject({ phase, standings, teams, games }: MatchPage): MatchSubject {
  const colourOf = ({ team, colour = 0 }: { team?: number; colour?: number }): string =>
    team === undefined ? racerColour(colour) : teamColour(team);
  const entrants = standings.length === 2 ? standings.toSorted((a, b) => a.entrant - b.entrant) : standings;
  const sides = (teams.length > 0 ? teams : entrants)
    .slice(0, MAX_SIDES)
    .map((side) => ({ colour: colourOf(side), place: side.place, points: side.points }));
  const winners = games.slice(-MAX_GAMES).map(({ racers }) => racers.find(({ isWinner }) => isWinner));
  return { type: "match", isOver: phase === "over", sides, winners: winners.map((each) => each && colourOf(each)) };
}

export function replaySubject({ id, racers }: RaceSummary): ReplaySubject {
  return { type: "replay", id, racers: racers.map(({ colour, place, time }) => ({ colour, place, time })) };
}
