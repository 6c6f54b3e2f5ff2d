import { dealerOf, FORMATS, type Deck, type FormatName, type Hand, type Millis } from "@tilerace/engine";
import type { RoomSettings } from "@tilerace/protocol";
import { isSamePerson, type Person } from "../person.ts";
import { dealFor, handFor } from "../race/deal.ts";
import type { Orders, RoomOptions } from "../room/state.ts";
import { derivedSecret, secret as newSecret } from "../secrets.ts";
import { idOf, type Heat, type TournamentState } from "./state.ts";

/** A duel is decided by its first finish. The other racer has just the time to finish a close one. */
const DUEL_GRACE: Millis = 5000;
/** Where each heat has a board of its own, so many hands take turns. */
const HANDS_FOR_DUELS = 12;

/** Names a heat among those of all tournaments. */
export function nameOf(state: TournamentState, { number }: Heat): string {
  return `${idOf(state)} ${number}`;
}

export function ordersFor(state: TournamentState, heat: Heat): Orders {
  const { go, extra, isCutShort, firstFinishAt } = heat;
  const { timeLimit = 0, everyoneFinishes = false, emotes = true, locked } = state.settings;
  return {
    heat: nameOf(state, heat),
    go,
    isPaused: state.pausedAt !== undefined,
    isCutShort,
    extra,
    grace: FORMATS[state.format].sharesBoards ? undefined : DUEL_GRACE,
    firstFinishAt,
    // Its racers have their names from the list, so the rule on names is for its visitors.
    settings: { timeLimit, everyoneFinishes, emotes, locked, names: "generated" },
    racers: heat.entrants.map((entrant) => {
      const { name, ownName, avatar, muted, isRemoved } = state.entrants[entrant]!;
      return { name, ownName, avatar, muted, isRemoved };
    }),
    removed: removedFrom(state),
  };
}

/** Hundreds of heats ask each second, and a state is never changed in place. */
const removals = new WeakMap<TournamentState, Person[]>();

/** An owner who has taken their own row out still watches. */
function removedFrom(state: TournamentState): Person[] {
  if (!removals.has(state)) {
    const removed = state.entrants.filter(({ isRemoved, person }) => isRemoved && !isSamePerson(state.owner, person));
    removals.set(
      state,
      removed.map(({ person }) => person),
    );
  }
  return removals.get(state)!;
}

/** The same heat always gives the same room, board and all, so one that was lost can be opened again. */
export function roomFor(state: TournamentState, heat: Heat): RoomOptions {
  const { format, hands, secret, settings: own } = state;
  const hand = hands?.[(FORMATS[format].sharesBoards ? heat.round : heat.deal) % hands.length];
  const board = hand ? { ...own.board, hand } : own.board;
  // Teams are scored over all heats.
  const settings = { ...own, board, rules: { ...own.rules, teams: false }, series: 0 } as RoomSettings;

  let draws = 0;
  const deal = dealFor(settings, () => derivedSecret(secret, `deal ${heat.deal} ${draws++}`));
  const isHomework = format === "challenge";
  return {
    kind: isHomework ? "homework" : "heat",
    // A chosen seed would tell the racers the board before the start.
    settings: { ...settings, seed: "" },
    reserved: heat.entrants.map((entrant) => state.entrants[entrant]!.person),
    // A classmate may have shown them a challenge's board.
    deal: { ...deal, isFreshBoard: deal.isFreshBoard && !isHomework },
    orders: ordersFor(state, heat),
  };
}

/** The pairs of a tournament's boards. They work through the deck, as a room's races do. */
export function handsFor(format: FormatName, rounds: number, settings: RoomSettings, deck: Deck): Hand[] {
  const draw = dealerOf(deck);
  const hands: Hand[] = [];
  let dealt: string[] = [];
  while (hands.length < (FORMATS[format].sharesBoards ? rounds : HANDS_FOR_DUELS)) {
    const drawn = handFor(settings, draw, newSecret(), dealt);
    hands.push(drawn.hand);
    dealt = drawn.dealt;
  }
  return hands;
}
