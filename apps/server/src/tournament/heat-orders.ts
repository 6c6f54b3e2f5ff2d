import { FORMATS, type Millis } from "@tilerace/engine";
import { liveSettingsOf } from "@tilerace/protocol";
import { isSamePerson } from "../person.ts";
import type { HeatOrders, RoomOptions } from "../room/state.ts";
import { boardNumberOf, dealForHeat } from "./boards.ts";
import { stakesIn } from "./stakes.ts";
import { cachedByState, idOf, overseersOf, type Heat, type TournamentState } from "./state.ts";

/** A duel is decided by its first finish. The other racer has just the time to finish a close one. */
const DUEL_GRACE: Millis = 5000;

/** Names a heat among those of all tournaments. */
export function heatIdOf(state: TournamentState, { number }: Heat): string {
  return `${idOf(state)} ${number}`;
}

export function ordersFor(state: TournamentState, heat: Heat): HeatOrders {
  const { go, extra, isCutShort, firstFinishAt } = heat;
  return {
    heat: heatIdOf(state, heat),
    go,
    isPaused: state.pausedAt !== undefined && !(isCutShort && state.format === "challenge"),
    isCutShort,
    extra,
    grace: FORMATS[state.format].sharesBoards ? undefined : DUEL_GRACE,
    firstFinishAt,
    // Its racers have their names from the list, so the rule on names is for its visitors. Watch lists the tournament.
    settings: { ...liveSettingsOf(state.settings), names: "generated", listed: false, title: state.title },
    racers: heat.entrants.map((entrant) => {
      const { name, ownName, avatar, muted, isRemoved } = state.entrants[entrant]!;
      // An empty `ownName` makes a pupil's name an alias, so the saved race keeps it and hides their player's id.
      return { name, ownName: state.class ? "" : ownName, avatar, muted, isRemoved };
    }),
    removed: removedFrom(state),
    ...(state.class && {
      classMembers: state.format === "challenge" ? [] : [...state.class.teachers, ...state.class.pupils],
    }),
    ...(state.settings.listed && { isListed: true }),
    ...(state.settings.delay > 0 && { overseers: overseersOf(state) }),
  };
}

/** An owner who removed themselves as an entrant may still watch. */
const removedFrom = cachedByState(({ entrants, owner }) =>
  entrants.flatMap(({ isRemoved, person }) => (isRemoved && !isSamePerson(owner, person) ? [person] : [])),
);

/** The same heat always gives the same room, board and all, so one that was lost can be opened again. */
export function roomFor(state: TournamentState, heat: Heat): RoomOptions {
  const { format, hands, settings: own } = state;
  const hand = hands?.[boardNumberOf(state, heat) % hands.length];
  const board = hand ? { ...own.board, hand } : own.board;
  // Teams are scored over all heats.
  const settings = { ...own, board, rules: { ...own.rules, teams: false }, series: 0 };

  const deal = dealForHeat(state, heat, settings);
  const isHomework = format === "challenge";
  return {
    kind: isHomework ? "homework" : "heat",
    // A chosen seed would tell the racers the board before the start.
    settings: { ...settings, seed: "" },
    reserved: heat.entrants.map((entrant) => state.entrants[entrant]!.person),
    // A classmate may have shown them a challenge's board.
    deal: { ...deal, isFreshBoard: deal.isFreshBoard && !isHomework },
    stakes: stakesIn(state, heat),
    orders: ordersFor(state, heat),
  };
}
