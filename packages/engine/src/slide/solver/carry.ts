import type { Tile } from "../../puzzle.ts";
import type { Thinking } from "../../thinking.ts";
import { homeOf } from "../board.ts";
import { cellsApart } from "../distance.ts";
import { type Draft, step } from "./draft.ts";

export interface Delivery {
  tile: Tile;
  to: number;
}

/** What makes one route better than another, in tenths of a step. */
export interface Taste {
  /** Charged for pushing any tile away from its home, and refunded for pushing one nearer. */
  drift: number;
  /** Charged when the gap turns a corner, which takes a person another press. */
  turn: number;
  /** The price put on each step that is still to come. Higher finds a route sooner, and lower finds a better one. */
  haste: number;
}

const STEP_COST = 10;
const ROUTES_PER_YIELD = 500;

interface Route {
  before: Route | undefined;
  /** The tile that slid last. */
  tile: Tile;
  gap: number;
  /** Where the tile of each delivery has got to. */
  places: number[];
  cost: number;
}

/**
 * Makes the deliveries without touching a settled cell. It is an A* search that tells positions apart only by the gap
 * and the delivered tiles, so there are few of them and it finds a route whenever there is one.
 */
export function* carry(draft: Draft, deliveries: readonly Delivery[], taste: Taste): Thinking<void> {
  const places = deliveries.map(({ tile }) => draft.cells.indexOf(tile));
  const queue: (Route[] | undefined)[] = [[{ before: undefined, tile: 0, gap: draft.gap, places, cost: 0 }]];
  const seen = new Set<number>();
  const stepsAtStart = stepsLeft(draft.width, deliveries, places, draft.gap);

  for (let rank = 0; rank < queue.length;) {
    const route = queue[rank]?.pop();
    if (!route) {
      rank++;
      continue;
    }
    const key = keyOf(draft, route);
    if (seen.has(key)) continue;
    seen.add(key);
    if (deliveries.every(({ to }, index) => route.places[index] === to)) return follow(draft, route);
    if (seen.size % ROUTES_PER_YIELD === 0) yield;

    for (const from of draft.neighbours[route.gap]!) {
      if (draft.settled[from] || from === route.before?.gap) continue;
      const next = extend(draft, route, from, taste);
      const stepsGained = stepsAtStart - stepsLeft(draft.width, deliveries, next.places, from);
      const nextRank = Math.max(0, (next.cost - taste.haste * stepsGained + (stepsAtStart * taste.haste) / 2) | 0);
      (queue[nextRank] ??= []).push(next);
      rank = Math.min(rank, nextRank);
    }
  }
  throw new Error(`There is no way to make the deliveries ${JSON.stringify(deliveries)}`);
}

function keyOf({ cells }: Draft, { gap, places }: Route): number {
  let key = gap;
  for (const place of places) key = key * cells.length + place;
  return key;
}

function extend(draft: Draft, route: Route, from: number, taste: Taste): Route {
  const { gap, before } = route;
  const tile = tileAt(draft, route, from);
  const drift = cellsApart(draft.width, gap, homeOf(tile)) - cellsApart(draft.width, from, homeOf(tile));
  const turns = before !== undefined && from - gap !== gap - before.gap;
  return {
    before: route,
    tile,
    gap: from,
    places: route.places.includes(from) ? route.places.map((place) => (place === from ? gap : place)) : route.places,
    cost: route.cost + STEP_COST + drift * taste.drift + (turns ? taste.turn : 0),
  };
}

/** A cell holds the tile that last slid into it, which spares each route a board of its own. */
function tileAt(draft: Draft, route: Route, cell: number): Tile {
  for (let past = route; past.before; past = past.before) {
    if (past.before.gap === cell) return past.tile;
  }
  return draft.cells[cell]!;
}

/** On an open board a tile goes one cell in 3 steps while it can zigzag, and in 5 once it must go straight. */
function stepsLeft(width: number, deliveries: readonly Delivery[], places: readonly number[], gap: number): number {
  let carrying = 0;
  let fetching = 0;
  for (let index = 0; index < places.length; index++) {
    const place = places[index]!;
    const { to } = deliveries[index]!;
    if (place === to) continue;
    const across = (to % width) - (place % width);
    const down = ((to / width) | 0) - ((place / width) | 0);
    const [wide, tall] = [Math.abs(across), Math.abs(down)];
    const sideways = approach(width, gap, place, Math.sign(across)) + onward(wide - 1, tall);
    const upright = approach(width, gap, place, Math.sign(down) * width) + onward(tall - 1, wide);
    const steps = wide === 0 ? upright : tall === 0 ? sideways : Math.min(sideways, upright);
    const reach = cellsApart(width, gap, place) - 1;
    carrying += steps - reach;
    fetching = Math.max(fetching, reach);
  }
  return carrying + fetching;
}

/** Steps to bring the gap in front of a tile, going round it if need be, and to slide the tile in. */
function approach(width: number, gap: number, place: number, stride: number): number {
  const direct = cellsApart(width, gap, place + stride);
  const isInLine = Math.abs(stride) === 1 ? ((gap / width) | 0) === ((place / width) | 0) : (gap - place) % width === 0;
  return direct + (isInLine && (place - gap) * stride > 0 ? 2 : 0) + 1;
}

/** Steps for a tile that has just moved, with so many cells to go ahead and so many to the side. */
function onward(ahead: number, aside: number): number {
  const straight = aside > ahead ? aside - ahead - 1 : ahead - aside;
  return 3 * (ahead + aside) + 2 * straight;
}

function follow(draft: Draft, route: Route): void {
  const cells: number[] = [];
  for (let past = route; past.before; past = past.before) cells.push(past.gap);
  for (const cell of cells.toReversed()) step(draft, cell);
}
