import type { Millis } from "@tilerace/engine";
import type { AudienceLine, BroadcastNotes, Clock, Piece, Tuning } from "@tilerace/protocol";
import type { Caller } from "../api.ts";
import { Attendance } from "./attendance.ts";
import { Feed, type FeedListener } from "./feed.ts";

export interface ReceiverListener extends FeedListener {
  notes(notes: BroadcastNotes): void;
  chat(lines: AudienceLine[]): void;
  wantsChat(): boolean;
}

/** Makes all of one viewer's requests, and plays nothing. The benchmark's crowd is made of these. */
export class Receiver {
  readonly #api: Caller;
  readonly #code: string;
  readonly #listener: ReceiverListener;
  readonly #feed: Feed;
  readonly #attendance: Attendance;
  #tuning: Tuning | undefined;
  /** The ids of the notes and the chat that were last asked for. */
  readonly #asked = { notes: "", chat: "" };

  constructor(api: Caller, code: string, clock: Clock, listener: ReceiverListener, pass?: string) {
    this.#api = api;
    this.#code = code;
    this.#listener = listener;
    this.#attendance = new Attendance(api, code, clock);
    const feedListener: FeedListener = {
      tuned: (tuning) => listener.tuned((this.#tuning = tuning)),
      piece: (number, piece) => this.#handlePiece(number, piece),
      failed: (reason, isFinal) => listener.failed(reason, isFinal),
    };
    this.#feed = new Feed(api, code, clock, feedListener, pass);
  }

  /** The time on the tape that is being published now. */
  get published(): Millis {
    return this.#feed.published;
  }

  stop(): void {
    this.#feed.stop();
    this.#attendance.leave();
  }

  #handlePiece(number: number, piece: Piece): void {
    const { tape, latest } = this.#tuning!;
    this.#listener.piece(number, piece);
    // Of the pieces that come together on tuning in, only the last is worth a request.
    if (number < latest) return;
    this.#attendance.follow(tape, piece.sample);
    this.#fetch("notes", `${tape}-${piece.notes}`);
    if (this.#listener.wantsChat()) this.#fetch("chat", `${tape}-${piece.chat}`);
  }

  #fetch(part: "notes" | "chat", id: string): void {
    if (this.#asked[part] === id) return;
    this.#asked[part] = id;
    this.#api.callShared(`GET broadcasts/:code/${part}/:id`, { code: this.#code, id }).then(
      (reply) => this.#asked[part] === id && this.#listener[part](reply as never),
      // The next piece asks again.
      () => (this.#asked[part] = ""),
    );
  }
}
