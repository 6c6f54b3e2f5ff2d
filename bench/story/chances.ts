import { range, type Millis } from "@tilerace/engine";
import { kindOf } from "../../packages/engine/src/story/weights.ts";
import { mean } from "../figures.ts";
import { BASELINE_WEIGHTS, baselineChances, progressIn } from "./baseline.ts";
import type { BotRace } from "./races.ts";
import { brierScore, bySide, logLoss, openTimes, sidesIn, type Forecast } from "./samples.ts";

const INTERVAL: Millis = 5000;
const MAX_ERROR = 0.05;

/** The two forecasts at one moment of a race, and the groups that the race is counted in. */
export interface Judged {
  groups: string[];
  story: Forecast;
  baseline: Forecast;
}

export function judgeChances({ story, isClose, hasStalls }: BotRace, seed: string): Judged[] {
  const { setup } = story.race;
  const { mode, items, teams } = setup.rules;
  const sides = sidesIn(setup);
  const results = bySide(sides, story.at(Infinity).chances);
  const groups = [
    "all",
    `game: ${setup.game}`,
    `racers: ${setup.seats.length === 2 ? "two" : "more"}`,
    `skills: ${isClose ? "close" : "mixed"}`,
    `stalls: ${hasStalls ? "added" : "none"}`,
    `rules: ${teams ? "teams" : items === "catch-up" ? items : mode}`,
  ];
  return openTimes(story, INTERVAL, seed).map((time) => {
    const progress = progressIn(story.frameAt(time), sides);
    return {
      groups,
      story: { chances: bySide(sides, story.at(time).chances), results },
      baseline: { chances: baselineChances(progress, mode === "grab", BASELINE_WEIGHTS[kindOf(setup)]), results },
    };
  });
}

interface Tenth {
  count: number;
  forecast: number;
  won: number;
}

function tenthsOf(judged: Judged[]): Tenth[] {
  const sums = range(10).map(() => ({ count: 0, forecast: 0, won: 0 }));
  for (const { story } of judged) {
    for (const [side, chance] of story.chances.entries()) {
      const sum = sums[Math.min(9, Math.floor(10 * chance))]!;
      sum.count++;
      sum.forecast += chance;
      sum.won += story.results[side]!;
    }
  }
  return sums.map(({ count, forecast, won }) => ({ count, forecast: forecast / count, won: won / count }));
}

function worstError(judged: Judged[]): number {
  return Math.max(...tenthsOf(judged).map(({ forecast, won }) => Math.abs(forecast - won)));
}

/** False if the chance misses a target. */
export function reportChances(judged: Judged[]): boolean {
  const points = (share: number): number => Number((100 * share).toFixed(1));
  console.log(`The chance of winning, every ${INTERVAL / 1000} s until each race is decided`);
  console.table(
    Object.fromEntries(
      tenthsOf(judged).map(({ count, forecast, won }, tenth) => [
        `${10 * tenth} to ${10 * tenth + 10}%`,
        { forecasts: count, "mean %": points(forecast), "won %": points(won), error: points(Math.abs(forecast - won)) },
      ]),
    ),
  );

  const rows = [...new Set(judged.flatMap(({ groups }) => groups))].toSorted().map((group) => {
    const own = judged.filter(({ groups }) => groups.includes(group));
    const score = (by: (forecast: Forecast) => number, of: "story" | "baseline"): number =>
      Number(mean(own.map((each) => by(each[of]))).toFixed(3));
    return {
      group,
      moments: own.length,
      "worst tenth": points(worstError(own)),
      Brier: score(brierScore, "story"),
      "Brier, progress": score(brierScore, "baseline"),
      "log loss": score(logLoss, "story"),
      "log loss, progress": score(logLoss, "baseline"),
    };
  });
  console.table(Object.fromEntries(rows.map(({ group, ...row }) => [group, row])));
  console.log(
    `Targets, over all races: within ${100 * MAX_ERROR} points in each tenth, and lower scores than progress.\n`,
  );

  const all = rows.find(({ group }) => group === "all")!;
  return (
    worstError(judged) <= MAX_ERROR && all.Brier < all["Brier, progress"] && all["log loss"] < all["log loss, progress"]
  );
}
