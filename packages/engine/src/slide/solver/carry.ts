import type { Tile } from "../../puzzle.ts";
import type { Computation } from "../../computation.ts";
import { GAP, homeOf } from "../board.ts";
import { cellsApart } from "../progress.ts";
import { type Draft, step } from "./draft.ts";
import { stepsLeft } from "./effort.ts";

/** What makes one route better than another, in tenths of a step. */
export interface Weights {
  /** Charged for pushing any tile away from its home, and refunded for pushing one nearer. */
  drift: number;
  /** The cost of each estimated remaining step. Higher finds a route sooner, and lower finds a better one. */
  heuristicWeight: number;
}

const STEP_COST = 10;
const ROUTES_PER_YIELD = 300;

interface Route {
  before: Route | undefined;
  /** The tile that slid last. */
  tile: Tile;
  gap: number;
  /** Where each carried tile has got to. */
  places: number[];
  cost: number;
}

/**
 * Takes the tiles home without touching a settled cell. It is an A* search that tells positions apart only by the gap
 * and the carried tiles, so there are few of them and it finds a route whenever there is one.
 */
export function* carry(draft: Draft, tiles: readonly Tile[], weights: Weights): Computation<void> {
  const places = tiles.map((tile) => draft.cells.indexOf(tile));
  const rankOf = (route: Route): number =>
    route.cost + weights.heuristicWeight * stepsLeft(draft.width, tiles, route.places, route.gap);
  const start: Route = { before: undefined, tile: GAP, gap: draft.gap, places, cost: 0 };
  const seen = new Set<number>();

  // Ranks are small whole numbers, so a list of routes for each rank is the priority queue.
  const queue: (Route[] | undefined)[] = [];
  let rank = rankOf(start);
  queue[rank] = [start];

  while (rank < queue.length) {
    const route = queue[rank]?.pop();
    if (!route) {
      rank++;
      continue;
    }
    const key = keyOf(draft, route);
    if (seen.has(key)) continue;
    seen.add(key);
    if (tiles.every((tile, index) => route.places[index] === homeOf(tile))) return follow(draft, route);
    if (seen.size % ROUTES_PER_YIELD === 0) yield;

    for (const from of draft.neighbours[route.gap]!) {
      if (draft.settled[from] || from === route.before?.gap) continue;
      const next = extend(draft, route, from, weights);
      const nextRank = rankOf(next);
      (queue[nextRank] ??= []).push(next);
      rank = Math.min(rank, nextRank);
    }
  }
  throw new Error(`There is no way home for the tiles ${tiles.join(", ")}`);
}

function keyOf({ cells }: Draft, { gap, places }: Route): number {
  let key = gap;
  for (const place of places) key = key * cells.length + place;
  return key;
}

function extend(draft: Draft, route: Route, from: number, weights: Weights): Route {
  const { gap } = route;
  const tile = tileAt(draft, route, from);
  const drift = cellsApart(draft.width, gap, homeOf(tile)) - cellsApart(draft.width, from, homeOf(tile));
  return {
    before: route,
    tile,
    gap: from,
    places: route.places.includes(from) ? route.places.map((place) => (place === from ? gap : place)) : route.places,
    cost: route.cost + STEP_COST + drift * weights.drift,
  };
}

/** A cell holds the tile that last slid into it, which spares each route a board of its own. */
function tileAt(draft: Draft, route: Route, cell: number): Tile {
  for (let past = route; past.before; past = past.before) {
    if (past.before.gap === cell) return past.tile;
  }
  return draft.cells[cell]!;
}

function follow(draft: Draft, route: Route): void {
  const cells: number[] = [];
  for (let past = route; past.before; past = past.before) cells.push(past.gap);
  for (const cell of cells.toReversed()) step(draft, cell);
}
