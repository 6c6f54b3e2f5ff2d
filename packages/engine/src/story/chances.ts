import type { Race, Racer, Setup } from "../race/race.ts";
import { standingsOf, teamStandingsOf } from "../race/standings.ts";
import { forecastsIn, type Forecast, type Frame } from "./forecast.ts";
import { kindOf, WEIGHTS, type Weights } from "./weights.ts";

/** This much is shared evenly among all who can still win, since anybody's connection can drop. */
const UPSET_CHANCE = 0.01;
/**
 * At the start so is this much more, and it halves with each so many moves by the busiest racer. It is not fitted: a
 * bot's first moves give its strength away, and a person's may not.
 */
const OPENING_DOUBT = 0.8;
const DOUBT_HALF_LIFE = 1.5;

/** Each seat's chance of winning, or its team's, in a race that has not ended. */
export function chancesIn(frame: Frame, weights: Weights = WEIGHTS[kindOf(frame.setup)]): number[] {
  const racers = frame.marks.map(({ racer }) => racer);
  const forecasts = forecastsIn(frame, weights);
  const entered = sidesOf(frame.setup, racers)
    .filter((seats) => seats.some((seat) => !racers[seat]!.gaveUp))
    .map((seats) => ({
      seats,
      forecast: meanOf(
        seats.map((seat) => forecasts[seat]!),
        weights,
      ),
    }));
  if (entered.length === 0) return shared(frame.setup, sidesOf(frame.setup, racers));

  const toBeat = Math.min(...entered.map(({ forecast }) => forecast.worst));
  const sides = entered.filter(({ forecast }) => forecast.best <= toBeat);
  // With equal variances this is a softmax. Taking each pair's own keeps a distant, erratic racer from blurring the rest.
  const shares = sides.map(
    ({ forecast }) => 1 / sides.reduce((sum, rival) => sum + oddsAgainst(forecast, rival.forecast), 0),
  );
  const total = shares.reduce((sum, share) => sum + share, 0);

  const moves = Math.max(...frame.marks.map((mark) => mark.moves));
  const doubt = UPSET_CHANCE + OPENING_DOUBT / 2 ** (moves / DOUBT_HALF_LIFE);
  const chances = racers.map(() => 0);
  for (const [index, { seats }] of sides.entries()) {
    const share = shares[index]! / total;
    for (const seat of seats) chances[seat] = share + doubt * (1 / sides.length - share);
  }
  return chances;
}

/** Whoever is first has it all, and a tie shares it. If everybody gave up, they all tie. */
export function finalChances(race: Race): number[] {
  const { setup, racers } = race;
  if (racers.every(({ gaveUp }) => gaveUp)) return shared(setup, sidesOf(setup, racers));
  const sides = setup.rules.teams
    ? teamStandingsOf(race)
    : standingsOf(race).map(({ place, seat }) => ({ place, seats: [seat] }));
  return shared(
    setup,
    sides.filter(({ place }) => place === 1).map(({ seats }) => seats),
  );
}

function shared({ seats }: Setup, sides: number[][]): number[] {
  return seats.map((_, seat) => (sides.some((side) => side.includes(seat)) ? 1 / sides.length : 0));
}

/** The seats of each team, or each seat alone. Removed racers are left out, unless there is nobody else. */
function sidesOf({ rules, seats }: Setup, racers: Racer[]): number[][] {
  const isEmpty = racers.every(({ isRemoved }) => isRemoved);
  const counted = [...seats.keys()].filter((seat) => isEmpty || !racers[seat]!.isRemoved);
  if (!rules.teams) return counted.map((seat) => [seat]);
  const teams = new Set(counted.map((seat) => seats[seat]!.team));
  return [...teams].map((team) => counted.filter((seat) => seats[seat]!.team === team));
}

function meanOf(forecasts: Forecast[], { teamNoise }: Weights): Forecast {
  const { length } = forecasts;
  if (length === 1) return forecasts[0]!;
  const mean = (field: keyof Forecast): number => forecasts.reduce((sum, each) => sum + each[field], 0) / length;
  return {
    mean: mean("mean"),
    variance: (teamNoise * mean("variance")) / length,
    best: mean("best"),
    worst: mean("worst"),
  };
}

function oddsAgainst(one: Forecast, rival: Forecast): number {
  const behind = one.mean - rival.mean;
  return behind === 0 ? 1 : Math.exp(behind / Math.sqrt(one.variance + rival.variance));
}
