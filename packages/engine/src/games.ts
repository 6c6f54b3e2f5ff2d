import { link } from "./link/index.ts";
import type { Puzzle } from "./puzzle.ts";
import { slide } from "./slide/index.ts";

export const GAMES = ["link", "slide"] as const;

export type Game = (typeof GAMES)[number];

export const PUZZLES: Record<Game, Puzzle> = { link, slide };
