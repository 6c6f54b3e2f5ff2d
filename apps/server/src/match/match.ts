import { conflictInSeats, MODES, winnersOf, type Millis, type Race } from "@tilerace/engine";
import {
  Alarm,
  PROTOCOL_VERSION,
  seatsFor,
  type Clock,
  type Dismissal,
  type MessageRefusal,
  type Phase,
  type RoomSettings,
  type RoomView,
} from "@tilerace/protocol";
import { Chat } from "./chat.ts";
import { drawRace } from "./draw.ts";
import { receive } from "./inbox.ts";
import { isPresent, type Guest, type Member } from "./member.ts";
import { Roster } from "./roster.ts";
import { Runner } from "./runner.ts";
import { countRace, NEW_SERIES } from "./series.ts";
import type { Peer, Wire } from "./wire.ts";

/** An empty room stays this long, as its link may be on its way to a friend. */
const EMPTY_ROOM_HOLD: Millis = 10 * 60_000;

/** What a match takes from the world around it. */
export interface Surroundings {
  clock: Clock;
  wire: Wire;
  /** A new unguessable string each time. */
  secret: () => string;
}

/** One room, and its races one after another. */
export class Match {
  readonly clock: Clock;
  readonly roster: Roster;
  readonly chat: Chat;
  settings: RoomSettings;
  series = NEW_SERIES;
  /** The race that is on, or else the last one. */
  runner: Runner | undefined;

  readonly #wire: Wire;
  readonly #secret: () => string;
  readonly #closing: Alarm;

  constructor(settings: RoomSettings, founder: string, { clock, wire, secret }: Surroundings) {
    this.settings = settings;
    this.clock = clock;
    this.#wire = wire;
    this.#secret = secret;
    this.#closing = new Alarm(clock);
    this.roster = new Roster(clock, founder, {
      gone: (member) => this.runner?.forfeit(member),
      timedOut: () => this.settle(),
    });
    this.chat = new Chat(this.roster, clock, wire);
    this.settle();
  }

  get phase(): Phase {
    return this.runner?.phase ?? "waiting";
  }

  get hasFreeSeat(): boolean {
    return this.roster.racers.length < MODES[this.settings.rules.mode].mostRacers;
  }

  isRacing(member: Member): boolean {
    return this.phase !== "waiting" && this.runner?.seatOf(member) !== undefined;
  }

  join(peer: Peer, guest: Guest): void {
    const { roster, runner } = this;
    const known = roster.returning(guest);
    const isStranger = !known && roster.host?.player !== guest.player;
    if (roster.barred.has(guest.player)) return this.#dismiss(peer, "removed");
    if (this.settings.locked && isStranger && roster.host) return this.#dismiss(peer, "locked");
    if (known?.peer) this.#dismiss(known.peer, "replaced");

    const member = known ?? roster.add(guest);
    if (!known && !guest.watch && this.hasFreeSeat) roster.seat(member);
    roster.connect(member, peer);

    this.#wire.send({ type: "welcome", member: member.id, version: PROTOCOL_VERSION }, [peer]);
    if (!guest.watch) this.#wire.send(member.roundTrip.measure(this.clock.now()), [peer]);
    this.chat.catchUp(peer);
    // A newcomer between races wants the lobby, not the results of strangers.
    const wantsRace = this.phase !== "waiting" || member.role === "spectator" || runner?.seatOf(member) !== undefined;
    if (wantsRace) runner?.admit(peer, member);
    this.settle();
  }

  /** A member who leaves on purpose gives up their seat. Any other loss of a socket keeps it for a while. */
  leave(peer: Peer, onPurpose: boolean): void {
    const member = this.roster.at(peer);
    if (!member) return;

    this.runner?.release(peer);
    if (onPurpose) this.roster.remove(member);
    else this.roster.disconnect(member);
    this.settle();
  }

  receive(peer: Peer, json: string): void {
    const member = this.roster.at(peer);
    if (member) receive(this, member, json, (reply) => this.#wire.send(reply, [peer]));
  }

  /** Removes a bot, or every tab of a player, who cannot come back. */
  expel(member: Member): void {
    if (!member.bot) this.roster.barred.add(member.player);
    for (const each of member.bot ? [member] : this.roster.all.filter((other) => other.player === member.player)) {
      if (each.peer) this.#dismiss(each.peer, "removed");
      this.roster.remove(each);
    }
  }

  /** Begins the countdown. From here to the end of the race, who races is fixed. */
  start(racers: Member[]): MessageRefusal | undefined {
    if (this.phase !== "waiting") return "race-in-progress";
    if (racers.length === 0) return "nobody-ready";
    const conflict = conflictInSeats(this.settings.rules, seatsFor(racers));
    if (conflict) return conflict;

    if (this.series.champion) this.series = NEW_SERIES;
    const runner = new Runner(drawRace(this.settings, racers, this.#secret), this.clock, this.#wire, {
      started: () => this.settle(),
      ended: (race) => this.#tally(race, racers),
    });
    this.runner = runner;

    for (const racer of racers) {
      racer.ready = racer.bot !== "";
      if (racer.peer) this.#wire.send(racer.roundTrip.measure(this.clock.now()), [racer.peer]);
    }
    for (const member of this.roster.all) if (member.peer) runner.admit(member.peer, member);
    return undefined;
  }

  /** Follows every change: starts a race that is due, and tells everyone how the room stands. */
  settle(): void {
    if (this.#isRaceDue()) this.start(this.roster.racers.filter((racer) => racer.ready));

    if (this.roster.hasPeople) this.#closing.clear();
    else if (!this.#closing.isSet) this.#closing.set(EMPTY_ROOM_HOLD, () => this.#wire.close());

    this.#wire.changed();
  }

  view(): RoomView {
    const { phase, settings, series, roster } = this;
    return { phase, settings, series, host: roster.host?.id ?? "", ...roster.view() };
  }

  dispose(): void {
    this.#closing.clear();
    this.roster.dispose();
    this.runner?.dispose();
  }

  #isRaceDue(): boolean {
    if (this.phase !== "waiting" || this.settings.start !== "ready") return false;
    const present = this.roster.racers.filter(isPresent);
    // Bots are always ready, and by themselves would race for ever.
    return present.length >= 2 && present.every((racer) => racer.ready) && present.some((racer) => !racer.bot);
  }

  #tally(race: Race, racers: Member[]): void {
    for (const seat of winnersOf(race)) racers[seat]!.wins++;
    this.series = countRace(this.series, race, racers, this.settings.series);
    this.settle();
  }

  #dismiss(peer: Peer, reason: Dismissal): void {
    this.runner?.release(peer);
    this.#wire.send({ type: "dismissed", reason }, [peer]);
    this.#wire.hangUp(peer);
  }
}
