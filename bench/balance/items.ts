import { range, STRENGTHS, type Rules } from "@tilerace/engine";
import { mean } from "../figures.ts";
import { raceBots } from "./bot-race.ts";

const RACES = 1000;

interface Closeness {
  seconds: number;
  share: number;
  /** By strength. */
  wins: number[];
}

function closenessWith(items: Rules["items"]): Closeness {
  const outcomes = range(RACES).map((race) => raceBots(STRENGTHS, {}, items, `balance ${race}`));
  const winners = outcomes.map(({ times }) => times.indexOf(Math.min(...times)));
  return {
    seconds: mean(outcomes.map(({ times }) => (Math.max(...times) - Math.min(...times)) / 1000)),
    share: mean(outcomes.map(({ progressAtWin }) => 1 - Math.min(...progressAtWin))),
    wins: STRENGTHS.map((_, seat) => winners.filter((winner) => winner === seat).length),
  };
}

/** False if catch-up items miss their target. */
export function compareItems(): boolean {
  const found = { none: closenessWith(false), classic: closenessWith(true), "catch-up": closenessWith("catch-up") };
  console.log(`${RACES} races on the classic board, with one bot of each strength, for each kind of item`);
  console.table(
    Object.entries(found).map(([items, { seconds, share, wins }]) => ({
      items,
      "first to last": `${seconds.toFixed(1)} s`,
      "left to the last at the win": `${(100 * share).toFixed(1)}%`,
      ...Object.fromEntries(STRENGTHS.map((strength, seat) => [`${strength} wins`, wins[seat]])),
    })),
  );

  const { classic, "catch-up": catchUp } = found;
  const cuts = [1 - catchUp.seconds / classic.seconds, 1 - catchUp.share / classic.share];
  const [inTime, inBoard] = cuts.map((cut) => `${(100 * cut).toFixed(0)}%`);
  console.log(
    `Against classic items the gap is ${inTime} smaller in time and ${inBoard} in board (target: a third).\n`,
  );
  return cuts.every((cut) => cut >= 1 / 3) && catchUp.wins.at(-1) === Math.max(...catchUp.wins);
}
