import type { LinkBoard, Millis, Seconds, Size } from "@tilerace/engine";
import { COUNTDOWN, type ServerMessage } from "@tilerace/protocol";
import { enter, newGuest, type Socket } from "./socket.ts";
import { RacePlayers, type Meter } from "./race-players.ts";

export const TWO_A_SECOND: Millis = 500;

/** The players of one Tilerace room. */
export class RaceRoom {
  readonly code: string;
  readonly #site: string;
  readonly #meter: Meter;
  readonly #sockets: Socket[] = [];
  #players: RacePlayers | undefined;
  #pace: Millis = TWO_A_SECOND;
  #headStart: Millis = 0;
  #savedCount = 0;
  #onSaved: () => void = () => {};

  private constructor(site: string, code: string, meter: Meter) {
    this.#site = site;
    this.code = code;
    this.#meter = meter;
  }

  /** Each race has a fresh board, of the classic size unless one is given. */
  static async open(site: string, meter: Meter, racers: number, board?: Size, delay?: Seconds): Promise<RaceRoom> {
    const room = new RaceRoom(site, await newGuest(site).openRoom({ settings: { board, delay } }), meter);
    while (room.#sockets.length < racers) await room.#seatNewcomer();
    return room;
  }

  /** Resolves when the result is saved. */
  race(pace: Millis, headStart: Millis = 0): Promise<void> {
    this.#headStart = headStart;
    this.#pace = pace;
    this.#players = undefined;
    for (const socket of this.#sockets) socket.send({ type: "ready", ready: true });
    return new Promise((resolve) => (this.#onSaved = resolve));
  }

  /** When each move of the latest race was sent, by seat, on `performance`'s clock. */
  get sentAt(): readonly (readonly Millis[])[] {
    return this.#players?.sentAt ?? [];
  }

  async replaceRacer(): Promise<void> {
    this.#sockets.shift()!.leave();
    await this.#seatNewcomer();
  }

  close(): void {
    this.#players?.stop();
    for (const socket of this.#sockets) socket.leave();
  }

  async #seatNewcomer(): Promise<void> {
    const socket = await enter(newGuest(this.#site), this.code);
    let member = "";
    let seat = -1;

    socket.onFailure = this.#meter.fail;
    socket.onJson = (json) => {
      const message = JSON.parse(json) as ServerMessage;
      switch (message.type) {
        case "events":
          for (const event of message.events)
            if (event.type === "move") this.#players!.onMove(seat, event.seat, event.n);
          return;
        case "welcome":
          return void (member = message.member);
        case "ping":
          return socket.send({ type: "pong", id: message.id });
        case "countdown":
          // The real client also sends one during the silent countdown.
          return void setTimeout(() => socket.send({ type: "nudge" }), COUNTDOWN / 2);
        case "snapshot":
          if (message.restarts > 0) return this.#meter.fail("The server stalled, and stopped a race");
          seat = message.card.entrants.findIndex((entrant) => entrant.member === member);
          this.#players ??= new RacePlayers(message.race.setup.board as LinkBoard, this.#meter);
          return void this.#players.play(socket, message.card.id, seat, this.#pace, this.#headStart);
        case "saved":
          return this.#countSaved();
        case "refused":
        case "dismissed":
          return this.#meter.fail(`The server refused a player: ${message.reason}`);
        default:
      }
    };
    await socket.joined;
    this.#sockets.push(socket);
  }

  /** A race is over when every racer has been told that it is saved. */
  #countSaved(): void {
    if (++this.#savedCount < this.#sockets.length) return;
    this.#savedCount = 0;
    this.#meter.races++;
    this.#onSaved();
  }
}
