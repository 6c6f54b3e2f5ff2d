import { conflictInSeats, MODES, winnersOf, type Millis } from "@tilerace/engine";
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
import { dealFor, describe, drawRace } from "./draw.ts";
import type { Format } from "./formats/format.ts";
import { FRIENDS } from "./formats/friends.ts";
import { receive } from "./inbox.ts";
import type { Guest, Member } from "./member.ts";
import type { Store } from "./record.ts";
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
  store: Store;
  /** A new unguessable string each time. */
  secret: () => string;
}

/** One room, and its races one after another. */
export class Match {
  readonly clock: Clock;
  readonly format: Format;
  readonly roster: Roster;
  readonly chat: Chat;
  settings: RoomSettings;
  series = NEW_SERIES;
  /** The race that is on, or else the last one. */
  runner: Runner | undefined;

  readonly #wire: Wire;
  readonly #secret: () => string;
  readonly #store: Store;
  readonly #closing: Alarm;
  readonly #patience: Alarm;
  #isCalledOff = false;

  constructor(settings: RoomSettings, founder: string, { clock, wire, store, secret }: Surroundings, format = FRIENDS) {
    this.format = format;
    this.settings = settings;
    this.clock = clock;
    this.#wire = wire;
    this.#secret = secret;
    this.#store = store;
    this.#closing = new Alarm(clock);
    this.#patience = new Alarm(clock);
    this.roster = new Roster(clock, founder, {
      gone: (member) => this.runner?.forfeit(member),
      timedOut: () => this.settle(),
    });
    this.chat = new Chat(this.roster, clock, wire);
    format.furnish?.(this);
    if (format.patience) this.#patience.set(format.patience, () => this.#callOff());
    this.settle();
  }

  get phase(): Phase {
    return this.runner?.phase ?? "waiting";
  }

  get host(): Member | undefined {
    return this.format.hasHost ? this.roster.host : undefined;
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
    const welcome = known?.role ?? this.format.admit(this, guest);
    if (this.#isCalledOff) return this.#dismiss(peer, "no-show");
    if (roster.barred.has(guest.player)) return this.#dismiss(peer, "removed");
    if (welcome !== "racer" && welcome !== "spectator") return this.#dismiss(peer, welcome);
    if (known?.peer) this.#dismiss(known.peer, "replaced");

    const member = known ?? roster.add(guest);
    if (!known && !guest.watch) {
      if (welcome === "racer") roster.seat(member);
      this.#store.named(guest.player, guest.name);
    }
    roster.connect(member, peer);

    this.#wire.send({ type: "welcome", member: member.id, version: PROTOCOL_VERSION }, [peer]);
    if (!guest.watch) this.#wire.send(member.roundTrip.measure(this.clock.now()), [peer]);
    this.chat.catchUp(peer);
    if (runner && this.#isShown(runner, member)) runner.admit(peer, member);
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

  rename(member: Member, name: string): void {
    member.name = name;
    this.#store.named(member.player, name);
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
    const deal = this.format.deal ?? dealFor(this.settings, this.#secret);
    const draw = drawRace(this.settings, racers, deal, this.#secret());
    const runner: Runner = new Runner(draw, this.clock, this.#wire, {
      started: () => {
        this.#store.started(describe(draw, this.format.kind, runner.race));
        this.settle();
      },
      ended: () => this.#conclude(runner),
    });
    this.runner = runner;
    this.#patience.clear();

    for (const racer of racers) {
      racer.ready = racer.bot !== "";
      if (racer.peer) this.#wire.send(racer.roundTrip.measure(this.clock.now()), [racer.peer]);
    }
    for (const member of this.roster.all) if (member.peer) runner.admit(member.peer, member);
    return undefined;
  }

  /** Follows every change: starts a race that is due, and tells everyone how the room stands. */
  settle(): void {
    const racers = this.phase === "waiting" ? this.format.lineUp(this) : undefined;
    if (racers) this.start(racers);

    if (this.roster.hasPeople) this.#closing.clear();
    else if (!this.#closing.isSet) this.#closing.set(EMPTY_ROOM_HOLD, () => this.#wire.close());

    this.#wire.changed();
  }

  view(): RoomView {
    const { phase, settings, series, roster } = this;
    return { kind: this.format.kind, phase, settings, series, host: this.host?.id ?? "", ...roster.view() };
  }

  dispose(): void {
    this.#closing.clear();
    this.#patience.clear();
    this.roster.dispose();
    this.runner?.dispose();
  }

  /** A newcomer between races wants the lobby, and listing a room does not publish the private race before. */
  #isShown(runner: Runner, member: Member): boolean {
    if (this.phase !== "waiting" || runner.seatOf(member) !== undefined) return true;
    return member.role === "spectator" && (runner.draw.isPublic || !this.settings.listed);
  }

  #conclude(runner: Runner): void {
    const { draw, race, log } = runner;
    for (const seat of winnersOf(race)) draw.members[seat]!.wins++;
    this.series = countRace(this.series, race, draw.members, this.settings.series);

    const isPublic = draw.isPublic && this.settings.listed;
    const record = { ...describe(draw, this.format.kind, race), isPublic, log };
    void this.#store.finished(record).then((saved) => runner.markSaved(saved));
    this.settle();
  }

  #callOff(): void {
    this.#isCalledOff = true;
    for (const member of this.roster.all) {
      if (member.peer) this.#dismiss(member.peer, "no-show");
      this.roster.remove(member);
    }
    this.settle();
  }

  #dismiss(peer: Peer, reason: Dismissal): void {
    this.runner?.release(peer);
    this.#wire.send({ type: "dismissed", reason }, [peer]);
    this.#wire.hangUp(peer);
  }
}
