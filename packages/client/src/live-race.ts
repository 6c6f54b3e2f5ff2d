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
  /** Called when the confirmed score is lower than the one shown, though no move was rolled back. */
  onRescored(lost: number): void;
}

/** A race on a server, as one client sees it: the confirmed race, with its own unconfirmed actions played on top. */
export class LiveRace implements RaceView {
  card: RaceCard;
  readonly events = createNanoEvents<RaceViewEvents>();
  /** The race as the server has confirmed it. */
  confirmed!: Race;
  /** The confirmed race plus the pending actions. This is what the player sees. */
  race!: Race;
  /** Set when the race ends. It is empty for a daily board. */
  seed: string | undefined;
  /** Set when the result is in the database. From then on, `card.id` is the replay's id. */
  saved: Saved | undefined;
  settledUntil: Millis = 0;
  /** The seats that the race is waiting for before it ends. */
  awaited: number[] = [];
  offline: number[] = [];
  /** The seats that were offline when it ended. */
  dropped: number[] = [];
  /** How many of this racer's actions did not count, because they reconnected too late. */
  lostMoves = 0;

  readonly #clock: Clock;
  readonly #context: RacerContext | undefined;
  #pending: ActionEvent[] = [];
  #lastNumber = 0;
  /** The local time at which the race's clock read 0. */
  #startedAt: Millis = Infinity;

  constructor(card: RaceCard, clock: Clock, context: RacerContext | undefined) {
    this.card = card;
    this.#clock = clock;
    this.#context = context;
  }

  get seat(): number | undefined {
    return this.#context?.seat;
  }

  now(): Millis {
    return this.confirmed.ended ? this.confirmed.at : this.#clock.now() - this.#startedAt;
  }

  /** Adds a whole round trip: this clock lags the server's by half, and an action takes half to arrive. */
  arrival(): Millis {
    return this.now() + (this.#context?.roundTrip() ?? 0);
  }

  act(action: Action): EventResult {
    const context = this.#context;
    if (!context?.canAct()) return refuse("no-seat");

    const numbered = { ...action, n: this.#lastNumber + 1, at: Math.round(this.now()) };
    const event = this.#expectedEvent(numbered, context);
    const result = this.#predict(this.race, event);
    if (!result.ok) return result;

    this.#lastNumber = numbered.n;
    this.#pending.push(event);
    this.race = result.race;
    context.outbox.add(numbered);
    sendActions(this.card, [numbered], context.send);
    this.events.emit("happened", result.event, result.effects);
    this.events.emit("changed");
    return result;
  }

  /** Adopts a snapshot, and resends the actions that it lacks. */
  resume(race: Race, at: Millis): void {
    this.confirmed = race;
    this.#startedAt = this.#clock.now() - at;
    // After a restart, the server's race may be from before the end that this client saw.
    if (!race.ended) this.seed = undefined;
    this.settledUntil = 0;
    this.awaited = [];
    this.offline = [];
    this.#resend();
  }

  /** Returns false if an event does not fit. This client is then out of sync, and needs a new snapshot. */
  confirm(events: RaceEvent[]): boolean {
    for (const event of events) {
      const result = reduce(this.confirmed, event);
      if (!result.ok) return false;
      this.confirmed = result.race;
      this.sync(event.at);

      const wasPredicted = "n" in event && event.seat === this.seat && this.#removePending(event.n);
      if (!wasPredicted) this.events.emit("happened", event, result.effects);
    }
    this.#rebuildAndCompareScore();
    return true;
  }

  /** Handles the server's notice that it had already played action `n`. */
  acknowledge(n: number): void {
    if (this.#removePending(n)) this.#rebuild();
  }

  rollBack(n: number): void {
    this.#context?.outbox.drop(n);
    this.acknowledge(n);
  }

  /** Copies the members' current names onto the card. */
  updateNames(members: MemberView[]): void {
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

  setResult(seed: string, dropped: number[]): void {
    this.seed = seed;
    this.dropped = dropped;
    this.events.emit("changed");
  }

  /** Clears the outbox, which was kept in case a restarted server needed the actions again. */
  markSaved(saved: Saved): void {
    this.saved = saved;
    this.#context?.outbox.clear();
    this.events.emit("changed");
  }

  /** Only ever moves the clock forwards, because a time from the server can be late but never early. */
  sync(at: Millis): void {
    this.#startedAt = Math.min(this.#startedAt, this.#clock.now() - at);
  }

  #resend(): void {
    const context = this.#context;
    if (context) {
      const racer = this.confirmed.racers[context.seat]!;
      const unplayed = context.outbox.after(racer.lastNumber);
      const isTooLate = this.confirmed.ended || isDone(racer);
      if (isTooLate) this.lostMoves ||= unplayed.length;
      const toResend = isTooLate ? [] : withoutUnearnedBombs(unplayed, racer, this.confirmed.setup.rules);
      this.#pending = toResend.map((action) => this.#expectedEvent(action, context));
      this.#lastNumber = Math.max(this.#lastNumber, toResend.at(-1)?.n ?? racer.lastNumber);
      sendActions(this.card, toResend, context.send);
    }
    this.#rebuildAndCompareScore();
  }

  /** The event that the server will probably make of an action. */
  #expectedEvent(action: TimedAction, context: RacerContext): ActionEvent {
    return { ...action, seat: context.seat, at: (action.at ?? this.now()) + context.roundTrip() };
  }

  #removePending(n: number): boolean {
    const index = this.#pending.findIndex((event) => event.n === n);
    if (index >= 0) this.#pending.splice(index, 1);
    return index >= 0;
  }

  /** Ignores a shared board, where a score falls when a rival is quicker and a refusal explains it. */
  #rebuildAndCompareScore(): void {
    const shown = this.race as Race | undefined;
    this.#rebuild();
    if (!shown || !this.#context || this.lostMoves > 0 || MODES[shown.setup.rules.mode].sharesBoard) return;

    const { seat } = this.#context;
    const lost = shown.racers[seat]!.score - this.race.racers[seat]!.score;
    if (lost > 0) this.#context.onRescored(lost);
  }

  /** Plays the pending actions on the confirmed race. It skips any that no longer fit: the server will refuse those. */
  #rebuild(): void {
    this.race = this.#pending.reduce((race, event) => {
      // The server holds back a move that reaches it during a pause.
      const { pausedUntil = 0 } = race.racers[event.seat]!;
      const result = this.#predict(race, event, "tiles" in event ? pausedUntil : 0);
      return result.ok ? result.race : race;
    }, this.confirmed);
    this.events.emit("changed");
  }

  /** Plays an action as the server will, with its lag credit, so that a finish shows the time that this client read. */
  #predict(race: Race, event: ActionEvent, notBefore: Millis = 0): EventResult {
    const lag = this.#context!.roundTrip();
    const at = Math.max(event.at, notBefore, race.at);
    const madeAt = Math.max(event.at - lag, notBefore);
    if (race.at - event.at >= MIN_DELAY && !MODES[race.setup.rules.mode].sharesBoard)
      return reduce(race, { ...event, at, madeAt });

    const result = reduce(race, { ...event, at });
    if (!result.ok || result.race.racers[event.seat]!.finishedAt === undefined) return result;
    const credited = reduce(result.race, { type: "credit", seat: event.seat, lag, at });
    return credited.ok ? { ...result, race: credited.race } : result;
  }
}

export function sendActions({ id }: RaceCard, actions: TimedAction[], send: RacerContext["send"]): void {
  for (let first = 0; first < actions.length; first += MAX_ACTIONS_PER_MESSAGE) {
    send({ type: "act", race: id, actions: actions.slice(first, first + MAX_ACTIONS_PER_MESSAGE) });
  }
}

/**
 * Resends a bomb that the server has not awarded as a plain move, which clears the same pair. Resent actions arrive
 * together, so they can earn other items than they first did. Under catch-up rules, the engine does this itself.
 */
function withoutUnearnedBombs(actions: TimedAction[], racer: Racer, rules: Rules): TimedAction[] {
  if (rules.items === "catch-up") return actions;
  let held = bombsOf(racer);
  return actions.map((action) => (action.type === "bomb" && held-- <= 0 ? { ...action, type: "move" } : action));
}
