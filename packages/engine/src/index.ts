export * from "./games.ts";
export { pointOf, range, type Grid, type Point, type Size } from "./grid.ts";
export { Guide } from "./guide.ts";
export type * from "./puzzle.ts";
export { randomInt, pick, seeded, shuffled, type Random } from "./random.ts";
export { settingsOrThrow, UPLOAD_PREFIX } from "./settings.ts";
export { thinkNow, thinkSlowly, type Computation } from "./computation.ts";
export { refuse, type Parsed, type Refusal } from "./refusal.ts";

export * from "./deck/deck.ts";
export * from "./deck/hand.ts";
export * from "./deck/review.ts";
export * from "./link/index.ts";
export { accuracyOf, answersIn, tallyOf, type Answer } from "./link/answers.ts";
export * from "./link/practice.ts";
export * from "./link/coach/index.ts";

export * from "./slide/index.ts";

export { canAttack } from "./race/actions.ts";
export * from "./race/analysis.ts";
export { awardsOf, type Award, type AwardKind } from "./race/awards.ts";
export { FULL_CHARGE } from "./race/catch-up.ts";
export { COMBO_WINDOW } from "./race/combo.ts";
export type * from "./race/events.ts";
export * from "./race/items.ts";
export { leadOf, positionOf, type Lead, type LeadChange } from "./race/leads.ts";
export { isPaused, pauseAfter, type Mistake } from "./race/mistakes.ts";
export { MODE_NAMES, MODES, MAX_RACERS, type ModeName } from "./race/modes.ts";
export { boardOf, isDone, openRace, setUp, type Race, type Racer, type Setup, type Timing } from "./race/race.ts";
export * from "./race/reduce.ts";
export * from "./race/rules.ts";
export * from "./race/standings.ts";

export * from "./evidence/evidence.ts";

export { attemptsIn, countedAttemptsOf, nextBoardOf, type BoardAttempt } from "./contest/challenge.ts";
export * from "./contest/contest.ts";
export { bracketOf, isEarlyIn, isLateRound, type Match } from "./contest/knockout.ts";
export { roundsPlayed } from "./contest/rounds.ts";
export { winsIn } from "./contest/series.ts";
export * from "./contest/standings.ts";

export { actionFor, skillOf, STRENGTHS, type Strength } from "./race/bot.ts";
export { playBot, type BotSeat } from "./race/bot-player.ts";

export { debriefOf, type Amount, type Debrief, type Quarter } from "./story/debrief.ts";
export { boardsShown, Director, DIRECTOR_LOOKAHEAD } from "./story/director.ts";
export type { Highlight } from "./story/highlights.ts";
export { runBots, simulateRace } from "./story/simulate.ts";
export { Story, storyOf, type Situation } from "./story/story.ts";
