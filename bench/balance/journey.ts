import { journeyWorlds, range, starsFor, STRENGTHS, type Level, type Strength } from "@tilerace/engine";
import { mean } from "../figures.ts";
import { raceBots } from "./bot-race.ts";

const TRIES = 100;
/** A level is a wall if some bot clears it this much less often than the level before. */
const WALL = 0.25;

/** With no hints or shuffles. A try that runs out of time has no stars. */
function starsAt(level: Level, strength: Strength): number[] {
  return range(TRIES).map((attempt) => {
    const [time] = raceBots([strength], level.settings, false, `journey ${attempt}`).times;
    return time! <= level.seconds * 1000 ? starsFor(level, time!) : 0;
  });
}

/** False if the curve has a wall. */
export function climbJourney(): boolean {
  const levels = journeyWorlds().flatMap(({ name, levels: own }) =>
    own.map((level) => {
      const tries = STRENGTHS.map((strength) => starsAt(level, strength));
      return { name, level, rates: tries.map((stars) => mean(stars.map(Math.sign))), stars: tries.map(mean) };
    }),
  );
  console.log(`The share of ${TRIES} deals that each bot clears in time, and its mean stars`);
  console.table(
    Object.fromEntries(
      levels.map(({ name, level, rates, stars }, index) => {
        const cells = STRENGTHS.map((strength, each) => [
          strength,
          `${(100 * rates[each]!).toFixed(0)}% ${stars[each]!.toFixed(1)}`,
        ]);
        return [index + 1, { world: name, seconds: level.seconds, ...Object.fromEntries(cells) }];
      }),
    ),
  );

  const drops = levels
    .slice(1)
    .map(({ rates }, index) => Math.max(...rates.map((rate, each) => levels[index]!.rates[each]! - rate)));
  const steepest = Math.max(...drops);
  const lowest = Math.min(...levels.flatMap(({ rates }) => rates));
  console.log(
    `The steepest drop is ${(100 * steepest).toFixed(0)} points, at level ${drops.indexOf(steepest) + 2} (a wall is ${100 * WALL}).`,
    `The lowest rate is ${(100 * lowest).toFixed(0)}%.`,
  );
  return steepest < WALL;
}
