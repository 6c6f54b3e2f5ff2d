import { setTimeout as sleep } from "node:timers/promises";
import { link, type Millis } from "@tilerace/engine";
import { COUNTDOWN, type ClientMessage } from "@tilerace/protocol";
import { Socket, type Reservation } from "./socket.ts";
import { RacePlayers, type Meter } from "./race-players.ts";

const BOARD = link.deal({}, "relay");
/** As long as a real race's id, less the digit that tells whose message it is. */
const RACE_ID = "r".repeat(23);

/** Two players of a relay room, who find and send the same moves as in a race, and rest for the countdown. */
export class RelayRoom {
  readonly #sockets: Socket[];
  readonly #meter: Meter;
  #players: RacePlayers | undefined;
  #isClosed = false;

  private constructor(sockets: Socket[], meter: Meter) {
    this.#sockets = sockets;
    this.#meter = meter;
    sockets.forEach((socket, listener) => {
      socket.onFailure = meter.fail;
      socket.onJson = (lines) => {
        for (const json of lines.split("\n")) {
          const { race, actions } = JSON.parse(json) as Extract<ClientMessage, { type: "act" }>;
          this.#players!.onMove(listener, Number(race.at(-1)), actions[0]!.n);
        }
      };
    });
  }

  static async open(site: string, meter: Meter): Promise<RelayRoom> {
    const first = await reserve(site, "create/relay");
    const sockets = [first, await reserve(site, `joinById/${first.roomId}`)].map((seat) => new Socket(site, seat));
    await Promise.all(sockets.map((socket) => socket.joined));
    return new RelayRoom(sockets, meter);
  }

  async race(pace: Millis, headStart: Millis): Promise<void> {
    await sleep(COUNTDOWN);
    if (this.#isClosed) return;
    const players = (this.#players = new RacePlayers(BOARD, this.#meter));
    await Promise.all(this.#sockets.map((socket, seat) => players.play(socket, RACE_ID + seat, seat, pace, headStart)));
  }

  close(): void {
    this.#isClosed = true;
    this.#players?.stop();
    for (const socket of this.#sockets) socket.leave();
  }
}

async function reserve(site: string, route: string): Promise<Reservation> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${site}matchmake/${route}`, { method: "POST", headers, body: "{}" });
  if (!response.ok) throw new Error(`The relay refused a seat: ${await response.text()}`);
  return (await response.json()) as Reservation;
}
