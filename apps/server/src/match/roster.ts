import { MOST_RACERS, range, type Strength } from "@tilerace/engine";
import { Alarm, BOT_NAMES, HOST_HOLD, SEAT_HOLD, type Clock, type MemberView } from "@tilerace/protocol";
import { checkpointOf, memberFrom, type RosterCheckpoint } from "./checkpoint.ts";
import type { Run } from "../race/ghost.ts";
import { isPerson, newMember, viewOf, type Guest, type Member } from "./member.ts";
import type { Peer } from "./wire.ts";

/** The rest are only counted, so a crowd costs the racers nothing. */
const MOST_SPECTATORS_NAMED = 24;

export interface RosterListener {
  /** The member is out of the room for good. */
  gone(member: Member): void;
  /** A wait ran out, and changed the roster. */
  timedOut(): void;
}

/** Who is in a room, who is seated, and who is host. */
export class Roster {
  readonly barred = new Set<string>();
  readonly muted = new Set<string>();
  host: Member | undefined;

  readonly #clock: Clock;
  readonly #listener: RosterListener;
  readonly #members = new Map<string, Member>();
  readonly #byPeer = new Map<Peer, Member>();
  readonly #seatHolds = new Map<Member, Alarm>();
  readonly #hostHold: Alarm;
  /** The player who opened the room is host as soon as they arrive, even if a friend was quicker. */
  #founder: string | undefined;
  #lastId = 0;

  constructor(clock: Clock, founder: string, listener: RosterListener) {
    this.#clock = clock;
    this.#listener = listener;
    this.#founder = founder;
    this.#hostHold = new Alarm(clock);
    this.#holdHost();
  }

  get all(): Member[] {
    return [...this.#members.values()];
  }

  get racers(): Member[] {
    return this.all.filter((member) => member.role === "racer");
  }

  get peers(): Iterable<Peer> {
    return this.#byPeer.keys();
  }

  get hasPeople(): boolean {
    return this.#byPeer.size > 0 || this.#seatHolds.size > 0;
  }

  withId(id: string): Member | undefined {
    return this.#members.get(id);
  }

  at(peer: Peer): Member | undefined {
    return this.#byPeer.get(peer);
  }

  /** The member that a guest already is. A tab that only watches is always a new one, and takes nobody's seat. */
  returning(guest: Guest): Member | undefined {
    return guest.watch ? undefined : this.all.find((member) => member.player === guest.player && !member.watchingOnly);
  }

  add(guest: Guest): Member {
    const member = newMember(String(++this.#lastId), guest);
    this.#members.set(member.id, member);
    return member;
  }

  addBot(strength: Strength): Member {
    const taken = new Set(this.all.map((member) => member.name));
    const names = range(MOST_RACERS / BOT_NAMES.length + 1).flatMap((round) =>
      BOT_NAMES.map((name) => (round === 0 ? name : `${name} ${round + 1}`)),
    );
    const bot = this.add({ player: "", name: names.find((name) => !taken.has(name)) ?? "Bot", watch: false });
    bot.bot = strength;
    bot.ready = true;
    this.seat(bot);
    return bot;
  }

  addGhost(run: Run): void {
    const ghost = this.add({ player: "", name: run.name, watch: false });
    ghost.run = run;
    this.seat(ghost);
  }

  /** Gives a free colour, and a place in the smaller of the first two teams. */
  seat(member: Member): void {
    const others = this.racers;
    const sizeOf = (team: number): number => others.filter((other) => other.team === team).length;
    member.colour = range(MOST_RACERS).find((colour) => others.every((other) => other.colour !== colour)) ?? 0;
    member.team = sizeOf(1) < sizeOf(0) ? 1 : 0;
    member.role = "racer";
  }

  connect(member: Member, peer: Peer): void {
    this.#unplug(member);
    member.peer = peer;
    this.#byPeer.set(peer, member);

    const isFounder = member.player === this.#founder;
    const isVacant = !this.#hostHold.isSet && !this.host?.peer;
    if (!member.watchingOnly && (isFounder || isVacant || member === this.host)) this.makeHost(member);
  }

  /** Keeps the member's place for a while. */
  disconnect(member: Member): void {
    if (member.watchingOnly) return this.remove(member);

    this.#unplug(member);
    const hold = new Alarm(this.#clock);
    this.#seatHolds.set(member, hold);
    hold.set(SEAT_HOLD, () => {
      this.remove(member);
      this.#listener.timedOut();
    });
    if (member === this.host) this.#holdHost();
  }

  remove(member: Member): void {
    this.#unplug(member);
    this.#members.delete(member.id);
    if (member === this.host) {
      this.host = undefined;
      this.#passHost();
    }
    this.#listener.gone(member);
  }

  makeHost(member: Member): void {
    this.host = member;
    this.#founder = undefined;
    this.#hostHold.clear();
  }

  view(): { members: MemberView[]; spectators: number } {
    const members: MemberView[] = [];
    let spectators = 0;
    for (const member of this.#members.values()) {
      const isNamed = member.role === "racer" || !member.watchingOnly || spectators < MOST_SPECTATORS_NAMED;
      if (isNamed) members.push(viewOf(member, this.muted.has(member.player)));
      if (member.role === "spectator" && member.peer) spectators++;
    }
    return { members, spectators };
  }

  /** A tab that only watches comes back as a new member, so it is left out. */
  checkpoint(): RosterCheckpoint {
    return {
      members: this.all.filter((member) => !member.watchingOnly).map(checkpointOf),
      host: this.host?.id,
      founder: this.#founder,
      lastId: this.#lastId,
      barred: [...this.barred],
      muted: [...this.muted],
    };
  }

  /** Everyone is back in their place, as if their sockets had just dropped. */
  restore({ members, host, founder, lastId, barred, muted }: RosterCheckpoint): void {
    for (const member of members) this.#members.set(member.id, memberFrom(member));
    for (const player of barred) this.barred.add(player);
    for (const player of muted) this.muted.add(player);
    this.host = this.withId(host ?? "");
    this.#founder = founder;
    this.#lastId = lastId;
    for (const member of this.all.filter(isPerson)) this.disconnect(member);
  }

  dispose(): void {
    this.#hostHold.clear();
    for (const hold of this.#seatHolds.values()) hold.clear();
  }

  #unplug(member: Member): void {
    if (member.peer) this.#byPeer.delete(member.peer);
    member.peer = undefined;
    this.#seatHolds.get(member)?.clear();
    this.#seatHolds.delete(member);
  }

  #holdHost(): void {
    this.#hostHold.set(HOST_HOLD, () => {
      this.#passHost();
      this.#listener.timedOut();
    });
  }

  /** To whoever has been here longest. With nobody here, it goes to the next to arrive. */
  #passHost(): void {
    this.#hostHold.clear();
    const heir = this.all.find((member) => member.peer && !member.watchingOnly);
    if (heir) this.makeHost(heir);
  }
}
