import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, dialRoom, Player, type Api } from "@tilerace/client";
import { boardOf, isDone, link, thinkNow, type LinkBoard, type Millis, type Size, type Tile } from "@tilerace/engine";
import { TOURNAMENT_POLL_INTERVAL } from "@tilerace/protocol";
import { TWO_A_SECOND } from "../load/race-room.ts";
import { newGuest } from "../load/socket.ts";
import { openMany } from "./site.ts";

const LOOK_EVERY: Millis = 100;
/** A heat is called off if its rival is slow to come, and the arena then draws another. */
const EXPECTED = ["connecting", "online", "offline", "no-show"];

/** The moves that one racer saw happen in one race. */
export interface Run {
  api: Api;
  race: string;
  seat: number;
  moves: Tile[][];
  /** On the benchmark's clock: when the room was back after an outage, and when its race went on. */
  backAt?: Millis;
  resumedAt?: Millis;
}

/** Players with the page's own client, which reconnects and resends. The load benchmark's light client does neither. */
export class Crowd {
  readonly runs: Run[] = [];
  moves = 0;

  readonly #site: string;
  readonly #board: Size;
  readonly #players = new Set<Player>();
  readonly #playing: Promise<void>[] = [];
  #isWindingDown = false;
  #isDispersed = false;

  constructor(site: string, board: Size) {
    this.#site = site;
    this.#board = board;
  }

  /** Rooms of two, who race again and again. Their first races start evenly over `spread`. */
  async openRooms(count: number, spread: Millis): Promise<void> {
    const rooms = await openMany(count, async () => {
      const guests = [newGuest(this.#site), newGuest(this.#site)];
      const code = await guests[0]!.openRoom({ settings: { board: this.#board } });
      const seats = guests.map((api) => ({ api, player: this.#join(api, code) }));
      while (!seats.every(({ player }) => player.me)) await this.#look(seats[0]!.player, LOOK_EVERY);
      return seats;
    });
    const keepRacing = async (api: Api, player: Player, startsIn: Millis): Promise<void> => {
      await sleep(startsIn);
      while (!this.#isWindingDown) await this.#race(api, player);
    };
    for (const [index, seats] of rooms.entries()) {
      for (const { api, player } of seats) this.#playing.push(keepRacing(api, player, (spread * index) / count));
    }
  }

  /** Gives the arena's code. Between races an entrant polls it once a second, as the page does. */
  async openArena(entrants: number): Promise<string> {
    const owner = newGuest(this.#site);
    const { code } = await owner.call("POST tournaments", {
      body: { format: "arena", settings: { board: this.#board } },
    });
    const guests = await openMany(entrants, async () => {
      const api = newGuest(this.#site);
      await api.call("POST tournaments/:code/join", { code, body: { name: "Entrant" } });
      return api;
    });
    await owner.call("POST tournaments/:code/control", { code, body: { type: "start" } });
    this.#playing.push(...guests.map((api) => this.#attend(api, code)));
    return code;
  }

  /** Nobody begins another race. Resolves when those that are on are saved. */
  async windDown(): Promise<void> {
    this.#isWindingDown = true;
    await Promise.all(this.#playing);
  }

  async disperse(): Promise<void> {
    this.#isDispersed = true;
    await this.windDown();
    for (const player of this.#players) player.disconnect();
  }

  async #attend(api: Api, code: string): Promise<void> {
    for (let last: string | undefined; !this.#isWindingDown; await sleep(TOURNAMENT_POLL_INTERVAL)) {
      const room = (await api.call("GET tournaments/:code", { code, top: 0 }).catch(unlessAway))?.room;
      if (room === undefined || room === last) continue;
      const player = this.#join(api, (last = room));
      await this.#race(api, player);
      player.disconnect();
      this.#players.delete(player);
    }
  }

  #join(api: Api, code: string): Player {
    const player = new Player(dialRoom(api, code, () => ({ name: "Racer" })));
    this.#players.add(player);
    return player;
  }

  /** Plays the room's next race until it is saved. */
  async #race(api: Api, player: Player): Promise<void> {
    const last = player.race?.card.id;
    while (player.race === undefined || player.race.card.id === last) {
      if (this.#isDispersed || player.status === "no-show" || (this.#isWindingDown && !player.countdown)) return;
      // A crash can lose a press of Ready.
      const isDue = player.room?.kind === "friends" && player.room.phase === "waiting" && !player.countdown;
      if (isDue && !player.me?.ready) player.send({ type: "ready", ready: true });
      await this.#look(player, TWO_A_SECOND * (0.5 + Math.random()));
    }

    const live = player.race;
    const run: Run = { api, race: live.card.id, seat: live.seat!, moves: [] };
    this.runs.push(run);
    const unbind = player.events.on("changed", () => {
      if (player.countdown?.isResuming) run.backAt ??= performance.now();
      else if (run.backAt !== undefined) run.resumedAt ??= performance.now();
    });
    let plan: Tile[][] = [];
    for (; !live.saved && !this.#isDispersed; await this.#look(player, TWO_A_SECOND)) {
      if (live.race.ended || isDone(live.race.racers[run.seat]!)) continue;
      if (plan.length === 0) plan = thinkNow(link.suggestMoves(boardOf(live.race, run.seat) as LinkBoard));
      const tiles = plan.shift()!;
      if (!live.act({ type: "move", tiles }).ok) {
        plan = [];
        continue;
      }
      run.moves.push(tiles);
      this.moves++;
    }
    unbind();
  }

  async #look(player: Player, after: Millis): Promise<void> {
    await sleep(after);
    if (!EXPECTED.includes(player.status)) throw new Error(`A player was put out of their room: ${player.status}`);
  }
}

function unlessAway(error: unknown): undefined {
  if (error instanceof ApiError && ["offline", "room-moving"].includes(error.reason)) return undefined;
  throw error;
}
