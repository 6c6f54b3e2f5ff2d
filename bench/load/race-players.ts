import assert from "node:assert";
import { link, thinkNow, type LinkBoard, type Millis, type Tile } from "@tilerace/engine";
import type { Socket } from "./socket.ts";

/** The pace of a player who is using up a head start. */
const HURRIED_PACE: Millis = 50;

/** What the players saw, since it was last cleared. */
export class Meter {
  moves = 0;
  races = 0;
  /** From the sending of a move to its arrival at a rival. */
  delays: Millis[] = [];
  /** How long after it was due each move was sent. This is the load generator's own delay. */
  generatorLags: Millis[] = [];
  /** Called when the server does something that spoils the measurement. By default, that ends the benchmark. */
  readonly fail: (reason: string) => void;

  constructor(fail: (reason: string) => void = assert.fail) {
    this.fail = fail;
  }

  clear(): void {
    Object.assign(this, new Meter(this.fail));
  }
}

/** The players' side of one race: the moves that clear the board, and when each was sent. */
export class RacePlayers {
  readonly sentAt: Millis[][] = [];
  readonly #meter: Meter;
  readonly #plan: Tile[][] = [];
  readonly #timers: NodeJS.Timeout[] = [];
  #board: LinkBoard;

  constructor(board: LinkBoard, meter: Meter) {
    this.#board = board;
    this.#meter = meter;
  }

  /** Clears the board at a steady pace, from a random point in the first beat. A head start is used up by hurrying. */
  play(socket: Socket, race: string, seat: number, pace: Millis, headStart: Millis = 0): Promise<void> {
    const sentAt: number[] = (this.sentAt[seat] = []);
    let due = performance.now() + Math.random() * pace;
    let headStartLeft = headStart;

    return new Promise((resolve) => {
      const wait = (): unknown => (this.#timers[seat] = setTimeout(move, Math.max(0, due - performance.now())));
      const move = (): void => {
        const tiles = this.#move(sentAt.length);
        const now = performance.now();
        const n = sentAt.push(now);
        socket.send({ type: "act", race, actions: [{ type: "move", tiles, n }] });
        this.#meter.generatorLags.push(now - due);

        const saved = Math.min(headStartLeft, Math.max(0, pace - HURRIED_PACE));
        headStartLeft -= saved;
        due = Math.max(due, now - pace / 2) + pace - saved;
        if (n === this.#pairs) resolve();
        else wait();
      };
      wait();
    });
  }

  onMove(listener: number, seat: number, n: number): void {
    if (listener === seat) this.#meter.moves++;
    else this.#meter.delays.push(performance.now() - this.sentAt[seat]![n - 1]!);
  }

  stop(): void {
    for (const timer of this.#timers) clearTimeout(timer);
  }

  get #pairs(): number {
    return (this.#board.width * this.#board.height) / 2;
  }

  /** Each move is found when it is first needed, so that no long search delays the others' messages. */
  #move(index: number): Tile[] {
    if (index === this.#plan.length) {
      const tiles = thinkNow(link.suggestMoves(this.#board))[0]!;
      const [from, to] = tiles.map((tile) => this.#board.tiles.indexOf(tile));
      const played = link.play(this.#board, [from!, to!]);
      if (!played.ok) throw new Error(`The advice was refused: ${played.reason}`);
      this.#board = played.board;
      this.#plan.push(tiles);
    }
    return this.#plan[index]!;
  }
}
