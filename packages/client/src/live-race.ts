import {
  bombsOf,
  isDone,
  MODES,
  reduce,
  refuse,
  type Action,
  type ActionEvent,
  type Millis,
  type Race,
  type RaceEvent,
  type Racer,
  type Rules,
  type TimedAction,
  type EventResult,
} from "@tilerace/engine";
import {
  MIN_DELAY,
  MAX_ACTIONS_PER_MESSAGE,
  type ClientMessage,
  type Clock,
  type MemberView,
  type RaceCard,
  type Saved,
} from "@tilerace/protocol";
import { createNanoEvents } from "nanoevents";
import type { Outbox } from "./outbox.ts";
import type { RaceView, RaceViewEvents } from "./race-view.ts";

/** What a racer needs beyond what a spectator does. */
export interface RacerContext {
  seat: number;
  outbox: Outbox;
  send: (message: ClientMessage) => void;
  canAct(): boolean;
  roundTrip(): Millis;
  /** The racer's score is lower than they have seen it, though no move was taken back. */
  rescored(lost: number): void;
}

/** A race on a server, as one client sees it: the confirmed race, with its own unconfirmed actions played on top. */
export class LiveRace implements RaceView {
  card: RaceCard;
  readonly events = createNanoEvents<RaceViewEvents>();
  /** What the server has said. */
  confirmed!: Race;
  /** What the player sees. */
  race!: Race;
  /** Told once the race is over. It is empty for a daily board. */
  seed: string | undefined;
  /** Told once the result is in the database. From then on, `card.id` opens the replay. */
  saved: Saved | undefined;
  settledUntil: Millis = 0;
  /** The seats that the race is waiting for before it ends. */
  awaited: number[] = [];
  offline: number[] = [];
  /** The seats that were offline when it ended. */
  dropped: number[] = [];
  /** How many of this racer's actions never counted, because they were back too late. */
  lostMoves = 0;

  readonly #clock: Clock;
  readonly #seating: RacerContext | undefined;
  #pending: ActionEvent[] = [];
  #lastNumber = 0;
  /** The local time at which the race's clock read 0. */
  #zero: Millis = Infinity;

  constructor(card: RaceCard, clock: Clock, seating: RacerContext | undefined) {
    this.card = card;
    this.#clock = clock;
    this.#seating = seating;
  }

  get seat(): number | undefined {
    return this.#seating?.seat;
  }

  now(): Millis {
    return this.confirmed.ended ? this.confirmed.at : this.#clock.now() - this.#zero;
  }

  /** This clock is half a trip behind the server's, and an action takes half. */
  arrival(): Millis {
    return this.now() + (this.#seating?.roundTrip() ?? 0);
  }

  act(action: Action): EventResult {
    const seating = this.#seating;
    if (!seating?.canAct()) return refuse("no-seat");

    const numbered = { ...action, n: this.#lastNumber + 1, at: Math.round(this.now()) };
    const event = this.#foresee(numbered, seating);
    const verdict = this.#predict(this.race, event);
    if (!verdict.ok) return verdict;

    this.#lastNumber = numbered.n;
    this.#pending.push(event);
    this.race = verdict.race;
    seating.outbox.add(numbered);
    sendActions(this.card, [numbered], seating.send);
    this.events.emit("happened", verdict.event, verdict.effects);
    this.events.emit("changed");
    return verdict;
  }

  /** Takes a snapshot, and resends what it lacks. */
  resume(race: Race, at: Millis): void {
    this.confirmed = race;
    this.#zero = this.#clock.now() - at;
    // A server that has restarted may not have reached the end that this page saw.
    if (!race.ended) this.seed = undefined;
    this.settledUntil = 0;
    this.awaited = [];
    this.offline = [];
    this.#resend();
  }

  /** False if an event does not fit. This client is then out of step, and needs a new snapshot. */
  confirm(events: RaceEvent[]): boolean {
    for (const event of events) {
      const verdict = reduce(this.confirmed, event);
      if (!verdict.ok) return false;
      this.confirmed = verdict.race;
      this.sync(event.at);

      const wasForeseen = "n" in event && event.seat === this.seat && this.#forget(event.n);
      if (!wasForeseen) this.events.emit("happened", event, verdict.effects);
    }
    this.#rescore();
    return true;
  }

  /** The server has played this action before. */
  acknowledge(n: number): void {
    if (this.#forget(n)) this.#rebuild();
  }

  takeBack(n: number): void {
    this.#seating?.outbox.drop(n);
    this.acknowledge(n);
  }

  /** Follows the names that its racers have now. */
  rename(members: MemberView[]): void {
    const before = this.card.entrants;
    const entrants = before.map((each) => ({
      ...each,
      name: members.find(({ id }) => id === each.member)?.name ?? each.name,
    }));
    if (entrants.some(({ name }, seat) => name !== before[seat]!.name)) this.card = { ...this.card, entrants };
  }

  settle({ until, awaited, offline }: { until: Millis; awaited: number[]; offline: number[] }): void {
    this.settledUntil = until;
    this.offline = offline;
    this.awaited = awaited;
    // A screen draws its places again only for a new race object.
    this.race = { ...this.race };
    this.events.emit("changed");
  }

  conclude(seed: string, dropped: number[]): void {
    this.seed = seed;
    this.dropped = dropped;
    this.events.emit("changed");
  }

  /** Until now, a server that restarted might have needed this racer's actions again. */
  markSaved(saved: Saved): void {
    this.saved = saved;
    this.#seating?.outbox.clear();
    this.events.emit("changed");
  }

  /** A time from the server is at best fresh and otherwise late, so the clock only ever needs to jump forwards. */
  sync(at: Millis): void {
    this.#zero = Math.min(this.#zero, this.#clock.now() - at);
  }

  #resend(): void {
    const seating = this.#seating;
    if (seating) {
      const racer = this.confirmed.racers[seating.seat]!;
      const unplayed = seating.outbox.after(racer.lastNumber);
      const isTooLate = this.confirmed.ended || isDone(racer);
      if (isTooLate) this.lostMoves ||= unplayed.length;
      const lacking = isTooLate ? [] : withoutUnearnedBombs(unplayed, racer, this.confirmed.setup.rules);
      this.#pending = lacking.map((action) => this.#foresee(action, seating));
      this.#lastNumber = Math.max(this.#lastNumber, lacking.at(-1)?.n ?? racer.lastNumber);
      sendActions(this.card, lacking, seating.send);
    }
    this.#rescore();
  }

  /** The event that the server will probably make of an action. */
  #foresee(action: TimedAction, seating: RacerContext): ActionEvent {
    return { ...action, seat: seating.seat, at: (action.at ?? this.now()) + seating.roundTrip() };
  }

  #forget(n: number): boolean {
    const index = this.#pending.findIndex((event) => event.n === n);
    if (index >= 0) this.#pending.splice(index, 1);
    return index >= 0;
  }

  /** On a shared board a score falls when a rival was quicker, and the refusal says so. */
  #rescore(): void {
    const shown = this.race as Race | undefined;
    this.#rebuild();
    if (!shown || !this.#seating || this.lostMoves > 0 || MODES[shown.setup.rules.mode].sharesBoard) return;

    const { seat } = this.#seating;
    const lost = shown.racers[seat]!.score - this.race.racers[seat]!.score;
    if (lost > 0) this.#seating.rescored(lost);
  }

  /** An action that no longer fits is passed over. The server's refusal of it is on its way. */
  #rebuild(): void {
    this.race = this.#pending.reduce((race, event) => {
      // The server holds back a move that reaches it during a pause.
      const { pausedUntil = 0 } = race.racers[event.seat]!;
      const verdict = this.#predict(race, event, "tiles" in event ? pausedUntil : 0);
      return verdict.ok ? verdict.race : race;
    }, this.confirmed);
    this.events.emit("changed");
  }

  /** Plays an action as the server will, so a finish shows the time that this page read. */
  #predict(race: Race, event: ActionEvent, notBefore: Millis = 0): EventResult {
    const lag = this.#seating!.roundTrip();
    const at = Math.max(event.at, notBefore, race.at);
    const madeAt = Math.max(event.at - lag, notBefore);
    if (race.at - event.at >= MIN_DELAY && !MODES[race.setup.rules.mode].sharesBoard)
      return reduce(race, { ...event, at, madeAt });

    const verdict = reduce(race, { ...event, at });
    if (!verdict.ok || verdict.race.racers[event.seat]!.finishedAt === undefined) return verdict;
    const credited = reduce(verdict.race, { type: "credit", seat: event.seat, lag, at });
    return credited.ok ? { ...verdict, race: credited.race } : verdict;
  }
}

export function sendActions({ id }: RaceCard, actions: TimedAction[], send: RacerContext["send"]): void {
  for (let first = 0; first < actions.length; first += MAX_ACTIONS_PER_MESSAGE) {
    send({ type: "act", race: id, actions: actions.slice(first, first + MAX_ACTIONS_PER_MESSAGE) });
  }
}

/**
 * Resent actions arrive in a bunch, which may earn other items than they did at first. So a bomb that the server does
 * not know of goes as the plain move that it also is, and the board comes out the same. Catch-up rules see to that themselves.
 */
function withoutUnearnedBombs(actions: TimedAction[], racer: Racer, rules: Rules): TimedAction[] {
  if (rules.items === "catch-up") return actions;
  let held = bombsOf(racer);
  return actions.map((action) => (action.type === "bomb" && held-- <= 0 ? { ...action, type: "move" } : action));
}
