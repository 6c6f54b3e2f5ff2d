import { STRENGTHS, type Run, type TeamPoints } from "@tilerace/engine";
import * as z from "zod/mini";
import { ContestSummary } from "./records.ts";
import { doc, flag, game, mode, opaque } from "./schema-parts.ts";

/** A match page lists at most this many games, and this many places. A room's series or Party always fits. */
export const MAX_MATCH_ROWS = 100;
/** Of each game, only the first few racers are listed. Its replay has the rest. */
export const MAX_GAME_RACERS = 4;

export const MatchEntrant = z.object({
  entrant: doc("The same number throughout the reply", z.int()),
  name: doc("Empty for someone who has deleted their data, or was removed", z.string()),
  colour: z.int(),
  bot: z.optional(z.enum(STRENGTHS)),
  isBotAccount: flag,
  team: z.optional(z.int()),
});
export type MatchEntrant = z.infer<typeof MatchEntrant>;

const gameRacer = z.extend(MatchEntrant, {
  run: opaque<Run>("The engine's `Run`: `{ outcome, time?, progress, score }`"),
  isWinner: flag,
  total: doc(
    "The running score: their own after this game, or their team's wins. In a knockout, their wins against this rival.",
    z.number(),
  ),
});

export const MatchGame = z.object({
  number: doc("From 1. In a knockout, it counts the games between these two.", z.int()),
  round: doc("From 0", z.int()),
  stage: doc("In a knockout: how many pairs the round has, so 1 in the final", z.optional(z.int())),
  replay: doc(
    "The replay's id. A walkover has none, nor has a race that is deleted or private.",
    z.optional(z.string()),
  ),
  isVoid: doc("The operator has voided the race. It stays in the score as it was played.", flag),
  game: z.optional(game),
  mode,
  racers: doc("The best few, best first", z.array(gameRacer)),
  racerCount: z.int(),
});
export type MatchGame = z.infer<typeof MatchGame>;

export const MatchPage = z.object({
  title: doc("Empty if it has none", z.string()),
  format: ContestSummary.shape.format,
  length: doc("The wins that take a series, a knockout's best of, or the number of rounds", z.int()),
  phase: doc("An `abandoned` match ended before it was decided.", z.enum(["open", "over", "abandoned"])),
  isByWins: doc("The points are wins.", z.boolean()),
  standings: doc("The best 100", z.array(z.extend(MatchEntrant, { place: z.int(), points: z.number() }))),
  entrantCount: z.int(),
  teams: doc("Best first", z.array(opaque<TeamPoints>("`{ team, place, points, isWins?, size }`"))),
  games: doc("The latest 100, in order. A knockout's are by round, and then by pair.", z.array(MatchGame)),
  gameCount: z.int(),
});
export type MatchPage = z.infer<typeof MatchPage>;
