import { conflictInSeats, MODES } from "@tilerace/engine";
import {
  Alarm,
  COUNTDOWN,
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
import type { Checkpoint, Remains } from "./checkpoint.ts";
import { dealFor } from "../race/deal.ts";
import { describe, drawRace, type Draw } from "./draw.ts";
import type { Format } from "./formats/format.ts";
import { FRIENDS } from "./formats/friends.ts";
import { receive } from "./inbox.ts";
import { Lifespan } from "./lifespan.ts";
import { isPresent, type Guest, type Member } from "./member.ts";
import type { Store } from "../competition/record.ts";
import { recoverRace } from "./recover.ts";
import { Roster } from "./roster.ts";
import { Runner, type Resumption } from "./runner.ts";
import { Scorebook } from "./scorebook.ts";
import { RESUME_WAIT, type Waits } from "./start-gate.ts";
import type { Peer, Wire } from "./wire.ts";

/** What a match takes from the world around it. */
export interface Surroundings {
  clock: Clock;
  wire: Wire;
  store: Store;
  /** A new unguessable string each time. */
  secret: () => string;
  /** What the operator allows in any room. */
  switches: { chat: boolean; publicRooms: boolean };
  /** Undefined if no page is served. */
  release?: string;
  waits?: Waits;
}

/** One room, and its races one after another. */
export class Match {
  readonly clock: Clock;
  readonly format: Format;
  readonly roster: Roster;
  readonly chat: Chat;
  readonly scores: Scorebook;
  readonly switches: Surroundings["switches"];
  settings: RoomSettings;
  /** The race that is on, or else the last one. */
  runner: Runner | undefined;

  readonly #waits: Waits;
  readonly #wire: Wire;
  readonly #secret: () => string;
  readonly #store: Store;
  readonly #lifespan: Lifespan;
  /** After a restart, the first to reconnect must not start a race without the rest. */
  readonly #regathering: Alarm;
  readonly #patience: Alarm;
  readonly #release: string | undefined;
  /** How many times the room has been brought back from the journal. */
  readonly #restarts: number;

  #isCalledOff = false;

  /** With `remains`, it is a match that another process left, and `settings` are those of its checkpoint. */
  constructor(
    settings: RoomSettings,
    founder: string,
    surroundings: Surroundings,
    format = FRIENDS,
    remains?: Remains,
  ) {
    const { clock, wire, store, secret, switches, release } = surroundings;
    this.#waits = surroundings.waits ?? { countdown: COUNTDOWN, resume: RESUME_WAIT };
    this.format = format;
    this.switches = switches;
    this.settings = {
      ...settings,
      chat: settings.chat && switches.chat,
      listed: settings.listed && switches.publicRooms,
    };
    this.#release = release;
    this.#restarts = remains ? remains.checkpoint.restarts + 1 : 0;
    this.clock = clock;
    this.#wire = wire;
    this.#secret = secret;
    this.#store = store;
    this.#lifespan = new Lifespan(clock, { isRacing: () => this.phase !== "waiting", expired: () => this.#close() });
    this.#regathering = new Alarm(clock);
    this.#patience = new Alarm(clock);
    this.roster = new Roster(clock, founder, {
      gone: (member) => this.runner?.forfeit(member),
      timedOut: () => this.settle(),
    });
    this.chat = new Chat(this.roster, clock, wire, this.#restarts);
    this.scores = new Scorebook(store, (race, saved) => {
      if (this.runner?.draw.card.id === race) this.runner.markSaved(saved);
      wire.changed();
    });
    if (remains) this.#restore(remains);
    else format.furnish?.(this);
    if (format.patience && !this.runner) this.#patience.set(format.patience, () => this.#callOff());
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
      this.stir();
    }
    roster.connect(member, peer);

    const shown = runner && this.#isShown(runner, member) ? runner : undefined;
    const about = { version: PROTOCOL_VERSION, release: this.#release, race: shown?.draw.card.id };
    this.#wire.send({ type: "welcome", member: member.id, ...about }, [peer]);
    if (!guest.watch) this.#wire.send(member.roundTrip.measure(this.clock.now()), [peer]);
    this.chat.catchUp(peer);
    shown?.admit(peer, member);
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

    if (this.scores.series.champion) this.scores.beginSeries();
    const deal = this.format.deal ?? dealFor(this.settings, this.#secret);
    const runner = this.#run(drawRace(this.settings, racers, deal, this.#secret()));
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
    if (this.#regathering.isSet && this.roster.racers.every(isPresent)) this.#regathering.clear();
    const racers = this.phase === "waiting" && !this.#regathering.isSet ? this.format.lineUp(this) : undefined;
    if (racers) this.start(racers);

    const isSpent = !this.format.hasHost && (this.#isCalledOff || this.runner?.phase === "waiting");
    this.#lifespan.update({ hasPeople: this.roster.hasPeople, isSpent });
    this.#wire.changed();
  }

  /** Someone did something, so the room is not idle. */
  stir(): void {
    this.#lifespan.stir();
  }

  view(): RoomView {
    const { phase, settings, roster } = this;
    const { series } = this.scores;
    return {
      kind: this.format.kind,
      phase,
      settings,
      series,
      host: this.host?.id ?? "",
      maker: "",
      departed: [],
      ...roster.view(),
    };
  }

  checkpoint(): Checkpoint {
    return {
      settings: this.settings,

      restarts: this.#restarts,
      isCalledOff: this.#isCalledOff,
      roster: this.roster.checkpoint(),
      runner: this.runner?.checkpoint(),
      ...this.scores.checkpoint(),
    };
  }

  dispose(): void {
    this.#lifespan.dispose();
    this.#regathering.clear();
    this.#patience.clear();
    this.roster.dispose();
    this.runner?.dispose();
  }

  #restore(remains: Remains): void {
    const { isCalledOff, roster } = remains.checkpoint;
    this.#isCalledOff = isCalledOff;
    this.roster.restore(roster);
    this.#regathering.set(this.#waits.resume, () => this.settle());

    const recovered = recoverRace(remains, this.roster);
    if (recovered) this.#run(recovered.draw, { ...recovered, restarts: this.#restarts });
    this.scores.restore(remains.checkpoint);
  }

  #run(draw: Draw, resumption?: Resumption): Runner {
    const listener = {
      started: (): void => {
        this.#store.started(describe(draw, this.format.kind, runner.race));
        this.settle();
      },
      finished: (): void => this.#wire.hurry(),
      ended: (): void => this.#conclude(runner),
    };
    const runner: Runner = new Runner(draw, this.clock, this.#wire, listener, this.#waits, resumption);
    this.runner = runner;
    return runner;
  }

  /** A newcomer between races wants the lobby, and listing a room does not publish the private race before. */
  #isShown(runner: Runner, member: Member): boolean {
    if (this.phase !== "waiting" || runner.seatOf(member) !== undefined) return true;
    return member.role === "spectator" && (runner.draw.isPublic || !this.settings.listed);
  }

  #conclude(runner: Runner): void {
    this.stir();
    if (runner.isDeserted) return this.settle();

    const { draw, race, log } = runner;
    const isPublic = draw.isPublic && this.settings.listed;
    this.scores.enter({ ...describe(draw, this.format.kind, race), isPublic, log }, draw.members, this.settings.series);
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

  #close(): void {
    for (const peer of this.roster.peers) this.#dismiss(peer, "idle");
    this.#wire.close();
  }

  #dismiss(peer: Peer, reason: Dismissal): void {
    this.runner?.release(peer);
    this.#wire.send({ type: "dismissed", reason }, [peer]);
    this.#wire.hangUp(peer);
  }
}
