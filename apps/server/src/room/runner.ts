import { fold, isDone, openRace, type Millis, type Race, type RaceEvent } from "@tilerace/engine";
import { Alarm, type Cancel, type Dismissal, type MessageRefusal, type ServerMessage } from "@tilerace/protocol";
import { Broadcaster } from "../broadcast/broadcaster.ts";
import type { Journalled } from "../journal/tracked-room.ts";
import type { Write } from "../journal/writes.ts";
import type { Notification } from "../notifications.ts";
import { DurableTransport, type AfterWrite } from "../race/durable-transport.ts";
import { RaceRunner } from "../race/runner.ts";
import type { Socket, Transport } from "../race/transport.ts";
import { apply, nextDeadline, type RoomInput } from "./apply.ts";
import { sourceOfRoom } from "./broadcast-source.ts";
import { Chat } from "./chat.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { Connections, resultOf, type Connection } from "./connections.ts";
import { forcedEndOf, removedSeatsOf, timingOf } from "./controls.ts";
import type { ReadDeck } from "./decks.ts";
import { handleMessage } from "./message-handler.ts";
import { involvesPerson, memberOf, type Guest } from "./members.ts";
import { arrivedSeatsIn } from "./races.ts";
import type { PlayerQuotas } from "./quotas.ts";
import { Screens } from "./screens.ts";
import type { StallDetector } from "./stall-detector.ts";
import { isPaused, isRacing, phaseOf, raceTime, type Effect, type Policy, type Room } from "./state.ts";

/** After a stall this long, a client may have hidden its board, so the race stops and gets a new countdown. */
export const MIN_OUTAGE: Millis = 3500;

/** A room's dependencies. */
export interface RoomParts {
  clock: Pick<StallDetector, "now" | "after" | "listen" | "check">;
  transport: Transport;
  quotas: PlayerQuotas;
  /** Names the page's build, if one is served. */
  release?: string;
  readDeck: ReadDeck;
  write(write: Write): void;
  /** Asks the journal to write the room before its next tick, as after a finish. */
  flushSoon(): void;
  afterWrite: AfterWrite;
  onChanged(): void;
  onClosed(): void;
}

/** Runs one room: passes each input to `apply`, which has the rules, and carries out the effects that it returns. */
export class RoomRunner {
  /** It is replaced at each change, and never changed in place. */
  checkpoint: Checkpoint;
  /** The current race, or the last one between races. */
  race: RaceRunner | undefined;
  chat = this.#newChat(0);
  readonly connections: Connections;
  readonly screens: Screens = new Screens(this);
  readonly parts: RoomParts & { transport: DurableTransport };

  readonly #timer: Alarm;
  readonly #stopListening: Cancel;
  /** Made on first use, as most rooms have no viewer and no delay. */
  #broadcaster: Broadcaster | undefined;
  #timerAt: Millis = Infinity;
  /** Sent to each newcomer once the room's deck has been deleted. A restart reads the deck again. */
  #deckDeleted: ServerMessage[] = [];

  /** `now` is the time on the room's own clock, which stops while no process runs the room. */
  constructor(room: Room, now: Millis, parts: RoomParts) {
    // Listen before reading the clock, so that no stall falls between the two.
    this.#stopListening = parts.clock.listen((stall) => this.#recoverFrom(stall));
    this.checkpoint = { version: 3, epoch: parts.clock.now() - now, room };
    // The racers receive nothing while a write is overdue, so it counts as a stall.
    const transport = new DurableTransport(parts.transport, parts.clock, parts.afterWrite, () => this.#interrupt());
    this.parts = { ...parts, transport };
    this.connections = new Connections(transport, parts.release);
    this.#timer = new Alarm(parts.clock);
    this.#setTimer(now);
    parts.quotas.rooms.add(this);
  }

  get room(): Room {
    return this.checkpoint.room;
  }

  get broadcaster(): Broadcaster {
    return (this.#broadcaster ??= new Broadcaster(sourceOfRoom(this), {
      clock: this.parts.clock,
      onPublished: (frame) => this.screens.showPublished(frame),
      onViewersChanged: () => this.parts.onChanged(),
    }));
  }

  get viewers(): number {
    return this.#broadcaster?.viewers ?? 0;
  }

  /** The time on the room's own clock. */
  now(): Millis {
    return this.parts.clock.now() - this.checkpoint.epoch;
  }

  get journalled(): Omit<Journalled, "halt" | "disown"> {
    return {
      checkpoint: () => this.checkpoint,
      log: () => this.race?.log,
      isRacing: () => phaseOf(this.room) === "racing",
      isBusy: () => (phaseOf(this.room) !== "waiting" && !isPaused(this.room)) || this.room.unsaved.length > 0,
      isRacerAway: () =>
        this.room.members.some((each) => each.presence === "away" && !each.isExpected && isRacing(this.room, each)),
      isOver: () => this.room.status === "closed" && this.room.unsaved.length === 0,
      saved: (race, saved) => this.input({ type: "saved", race, saved }),
    };
  }

  /** Resumes a room from the journal. False if this release's rules refuse the race's log, in which case the race is lost. */
  resume(log: RaceEvent[], policy: Policy): boolean {
    const folded = this.room.race && fold(this.room.race.setup, log);
    if (folded?.ok) this.#runRace(folded.race, log);
    else this.checkpoint = { ...this.checkpoint, room: { ...this.room, race: undefined } };
    if (this.room.race && this.race) {
      const { outage, drops } = this.room.race;
      this.race.restore(arrivedSeatsIn(this.room), outage?.since ?? this.race.now(), drops);
    }
    this.input({ type: "restarted", unfinished: this.#unfinishedSeats(), policy });
    this.chat = this.#newChat(this.room.restarts);
    return folded?.ok ?? true;
  }

  input(input: RoomInput): MessageRefusal | Dismissal | undefined {
    const now = this.now();
    const applied = apply(this.room, input, now);
    if (!applied.ok) return applied.reason;
    this.checkpoint = { ...this.checkpoint, room: applied.room };
    this.#setTimer(now);
    this.parts.onChanged();
    // Before the effects, so that they show nothing to a socket that has just lost its right to see it.
    const revoked = this.screens.revoke();
    for (const effect of applied.effects) this.#runEffect(effect);
    if (this.room.status !== "closed") {
      this.race?.syncWithRoom();
      if (this.#broadcaster || this.room.settings.delay > 0) this.broadcaster.follow();
      this.screens.switchOver(revoked);
    }
    this.chat.follow(this.room.members);
    return undefined;
  }

  /** Handles a first join, a reload and a reconnection alike. */
  join(socket: Socket, guest: Guest): void {
    this.parts.clock.check();
    const refusal = this.input({ type: "join", guest });
    if (refusal) return this.connections.dismiss(socket, refusal as Dismissal);

    const { id } = memberOf(this.room, guest.person)!;
    for (const other of guest.watch ? [] : this.connections.ofMember(id)) {
      if (other.seat !== undefined) this.race?.drops.noteClosed(other.seat);
      if (!other.isWatching) this.#dismiss(other, "replaced");
      else if (other.shownAs !== this.connections.idFor(other, this.room)) this.screens.welcome(other);
    }
    const connection = this.connections.add(socket, id, guest.watch, guest.person.key);
    this.screens.welcome(connection, [
      ...this.screens.pingFor(connection),
      ...this.chat.history(),
      ...this.#deckDeleted,
    ]);
  }

  /** A member who leaves on purpose gives up their seat. Any other loss of a socket keeps it for a while. */
  leave(socket: Socket, onPurpose: boolean): void {
    this.parts.clock.check();
    const connection = this.connections.get(socket);
    if (!connection) return;

    this.screens.remove(socket);
    if (connection.seat !== undefined && !onPurpose) this.race?.drops.noteClosed(connection.seat);
    this.input({ type: "leave", member: connection.member, isWatching: connection.isWatching, onPurpose });
    this.connections.remove(connection, this.room);
  }

  receive(socket: Socket, json: string): void {
    this.parts.clock.check();
    const connection = this.connections.get(socket);
    if (connection) handleMessage(this, connection, json);
  }

  onNotification(notification: Notification): void {
    this.#handleNotification(notification);
    if (this.room.status !== "closed") this.#broadcaster?.onNotification(notification);
  }

  #handleNotification(notification: Notification): void {
    if (notification.type === "closed") return void this.input({ type: "closed", reason: "closed" });
    if (notification.type === "taken-down") return void this.input(notification);
    if (notification.type === "signed-out") return this.#disconnect(({ key }) => key === notification.key);
    if (notification.type === "policy") {
      this.input(notification);
      return this.#disconnect(() => notification.isStricter);
    }
    if (notification.type === "deck-changed")
      return notification.id === this.room.settings.board.deck ? this.#readDeck() : undefined;
    if (notification.type === "class-changed" || !involvesPerson(this.room, notification.person)) return;
    const member = memberOf(this.room, notification.person);
    if (member && (notification.type === "deleted" || notification.type === "banned")) this.chat.erase(member);
    this.input(notification);
  }

  stop(): void {
    this.parts.quotas.rooms.delete(this);
    this.#stopListening();
    this.#timer.clear();
    this.parts.transport.stop();
    this.race?.stop();
    this.#broadcaster?.stop();
  }

  #runEffect(effect: Effect): void {
    const { race } = this.room;
    switch (effect.type) {
      case "dismiss":
        for (const connection of this.connections.ofMember(effect.member)) this.#dismiss(connection, effect.reason);
        return;
      case "race-changed":
        return this.#replaceRace();
      case "read-deck":
        return this.#readDeck();
      case "announce-stop":
        return this.parts.transport.send(
          { type: "stopped", race: effect.race },
          this.screens.live.map(({ socket }) => socket),
        );
      case "hold":
        for (const { socket } of this.connections.all) this.race?.audience.remove(socket);
        return this.race?.suspend(effect.since);
      case "count-down":
        return this.screens.showRace();
      case "signal":
        this.race!.run(race!.signalled);
        return this.screens.showRace();
      case "forfeit":
        return this.race!.forfeit(effect.seat);
      case "abandon":
        return this.race!.finishLine.updateDeadline(this.race!.now());
      case "announce-result":
        this.race!.audience.broadcast(resultOf(this.room, this.race!.race));
        return this.screens.showRace();
      case "announce-saved":
        return this.race?.audience.broadcast({ type: "saved", race: effect.race, saved: effect.saved });
      case "write":
        return this.parts.write(effect.write);
      case "flush-soon":
        return this.parts.flushSoon();
      case "close":
        this.stop();
        return this.parts.onClosed();
    }
  }

  /** The read counts against the rate limit of the room's founder or first racer. If it fails, the room keeps its current hand. */
  #readDeck(): void {
    const { clock, quotas, readDeck } = this.parts;
    const id = this.room.settings.board.deck;
    const reader = this.room.founder ?? this.room.reserved?.[0];
    if (!id || !quotas.deckReads.spend(reader?.key ?? "", clock.now())) return;
    readDeck(id, (deck) => {
      if (deck.ok) this.input({ type: "deck-read", deck: deck.value });
      else if (deck.reason === "no-such-deck") {
        this.#deckDeleted = [{ type: "deck-deleted", deck: id }];
        this.connections.broadcast(this.#deckDeleted[0]!);
      }
    });
  }

  #newChat(restarts: number): Chat {
    return new Chat(restarts, (message) => this.connections.broadcast(message));
  }

  #replaceRace(): void {
    const { race } = this.room;
    this.race?.stop();
    this.race = undefined;
    for (const connection of this.screens.live) {
      connection.seat = undefined;
      if (!race) this.screens.welcome(connection);
    }
    if (!race) return;

    this.#runRace(openRace(race.setup), []);
    this.screens.showRace();
    for (const connection of this.screens.live.filter(({ seat }) => seat !== undefined)) {
      for (const ping of this.screens.pingFor(connection)) this.parts.transport.send(ping, [connection.socket]);
    }
  }

  #runRace(race: Race, log: RaceEvent[]): void {
    const { clock, transport } = this.parts;
    const plan = this.room.race!;
    const runner: RaceRunner = new RaceRunner(plan, race, log, {
      clock,
      transport,
      ghost: this.room.ghost,
      raceTime: () => raceTime(this.room.race!, this.now()),
      roundTripOf: (seat) => this.connections.roundTripOf(plan.card.entrants[seat]!.member),
      timing: () => timingOf(this.room),
      removedSeats: () => removedSeatsOf(this.room),
      hardDeadline: () => forcedEndOf(this.room, this.#unfinishedSeats(), this.now()),
      isCutShort: () => this.room.race!.isCutShort === true,
      onDropsChanged: (drops) => this.input({ type: "drops", drops }),
      onRacerFinished: () => this.parts.flushSoon(),
      onEnded: () => this.input({ type: "ended", result: runner.race, log }),
    });
    this.race = runner;
  }

  /** Their pages join again at once, and the route decides whether they may. Their seats wait meanwhile. */
  #disconnect(isAffected: (connection: Connection) => boolean): void {
    for (const { socket } of this.connections.all.filter(isAffected)) {
      this.leave(socket, false);
      this.parts.transport.disconnect(socket);
    }
  }

  #dismiss(connection: Connection, reason: Dismissal): void {
    this.screens.remove(connection.socket);
    this.connections.remove(connection, this.room);
    this.connections.dismiss(connection.socket, reason);
  }

  /** A long stall is treated as a crash is: its time is taken off the room's clock. */
  #recoverFrom(stall: Millis): void {
    const race = phaseOf(this.room) === "racing" ? this.race : undefined;
    // If the stall began with the start signal, the racers may have had no board to play on.
    const beganAtSignal = race !== undefined && race.now() - stall <= this.room.race!.signalled;
    if (stall < MIN_OUTAGE && !beganAtSignal) return race?.recoverFrom(stall);
    this.checkpoint = { ...this.checkpoint, epoch: this.checkpoint.epoch + stall };
    this.#timerAt = Infinity;
    this.#interrupt();
  }

  #interrupt(): void {
    this.input({ type: "stalled", unfinished: this.#unfinishedSeats() });
  }

  #unfinishedSeats(): number[] {
    return this.race?.race.racers.flatMap((racer, seat) => (isDone(racer) ? [] : [seat])) ?? [];
  }

  /**
   * An early tick does no harm, so the timer is only ever moved earlier. `now` must be the time that `apply` was given:
   * a later reading could skip a deadline between the two.
   */
  #setTimer(now: Millis): void {
    const at = nextDeadline(this.room, now);
    if (at >= this.#timerAt) return;
    this.#timerAt = at;
    this.#timer.set(at - now, () => {
      this.#timerAt = Infinity;
      this.input({ type: "tick" });
    });
  }
}
