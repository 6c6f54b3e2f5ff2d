import { isDeepStrictEqual } from "node:util";
import { refuse, type Millis, type Parsed } from "@tilerace/engine";
import {
  Alarm,
  PIECE_LENGTH,
  type BroadcastControl,
  type BroadcastNotes,
  type Clock,
  type RequestRefusal,
  type Shot,
  type Tuning,
} from "@tilerace/protocol";
import { namesOf } from "../names.ts";
import { showsAny, type Notification } from "../notifications.ts";
import type { Person } from "../person.ts";
import type { Quote } from "../room/directory.ts";
import { derivedSecret, isSameSecret } from "../secrets.ts";
import { AudienceChat } from "./audience-chat.ts";
import type { Frame } from "./frame.ts";
import type { About, Camera, Source } from "./source.ts";
import { Tape, type Bulletin } from "./tape.ts";
import { ViewerCount } from "./viewer-count.ts";

/** Recording stops when nobody has asked for a piece for this long. */
export const IDLE_TAPE_TIMEOUT: Millis = 30_000;
/** A camera fetches from other rooms this long before each frame. */
const REFRESH_LEAD: Millis = 250;
/** The notes name this many of the latest racers, so that a viewer who has rewound still has their names. */
const MAX_NAMES = 256;
const TAG_LENGTH = 10;

export type Part = "pieces" | "snapshots" | "notes" | "chat";

export interface BroadcasterParts {
  clock: Clock;
  onPublished?: (frame: Frame) => void;
  onViewersChanged: () => void;
}

interface Recording {
  tape: Tape;
  camera: Camera;
  /** The tape is replaced when this changes. */
  edition: string;
}

/** The broadcast of one room or tournament. It keeps nothing of a viewer but a sample's tickets, and writes nothing. */
export class Broadcaster {
  viewers = 0;
  readonly #source: Source;
  readonly #parts: BroadcasterParts;
  readonly #nextFrame: Alarm;
  readonly #nextPiece: Alarm;
  readonly #nextRefresh: Alarm;
  readonly #count = new ViewerCount();
  #chat: AudienceChat | undefined;
  #recording: Recording | undefined;
  #neededUntil: Millis = -Infinity;
  #watchedUntil: Millis = -Infinity;
  #wasListed = false;
  #members = new Set<string>();
  #shot: Shot | undefined;
  #notes: { revision: number; value?: BroadcastNotes } = { revision: 0 };
  /** The requests for the piece that is published next. */
  #waiting: (() => void)[] = [];

  constructor(source: Source, parts: BroadcasterParts) {
    this.#source = source;
    this.#parts = parts;
    this.#nextFrame = new Alarm(parts.clock);
    this.#nextPiece = new Alarm(parts.clock);
    this.#nextRefresh = new Alarm(parts.clock);
  }

  /** The newest frame whose delay is over. It starts the tape if need be. */
  get published(): Frame {
    return this.#record().tape.published;
  }

  /** Call it after each change to the room or the tournament. */
  follow(): void {
    if (this.#recording || this.#source.mustRecord()) this.#record().camera.follow?.();
  }

  async tuneIn(person: Person | undefined, givenPass: string | undefined): Promise<Parsed<Tuning, RequestRefusal>> {
    const about = this.#source.about();
    const pass = derivedSecret(about.secret, `audience ${about.unlistings}`);
    const { refusal, isMember, isInCharge } = this.#source.standingOf(person);
    const hasPass = givenPass !== undefined && isSameSecret(givenPass, pass);
    if (refusal === "class-only") return refuse(refusal);
    if (givenPass !== undefined && !hasPass && !isMember) return refuse("unlisted");
    if (refusal && !(refusal === "locked" && hasPass)) return refuse(refusal);

    if (!this.#recording) {
      const camera = this.#source.openCamera();
      await camera.refresh?.();
      this.#record(camera);
    }
    const now = this.#noteWatched();
    this.#count.noteArrival(now);
    const { id: tape, latest, delay, latestAt } = this.#record().tape;
    const viewer = { pass, isInCharge, tags: person ? tagsOf(about, person) : [], isTournament: about.isTournament };
    return { ok: true, value: { tape, latest, delay, age: Math.max(0, now - latestAt), ...viewer } };
  }

  /** Gives JSON, or undefined if there is no such thing, or none yet. */
  async read(part: Part, tapeId: string, number: number): Promise<string | undefined> {
    const tape = this.#tapeWith(tapeId);
    if (!tape) return undefined;
    this.#noteWatched();
    if (part === "pieces" && number === tape.latest + 1) await new Promise<void>((go) => this.#waiting.push(go));
    // A cache must not be filled ahead with what will be out of date by then.
    if (part === "notes") return number > this.#notes.revision ? undefined : JSON.stringify(this.#updateNotes());
    if (part === "chat") {
      const isOn = hasChat(this.#source.about());
      return number > (this.#chat?.revision ?? 0) ? undefined : JSON.stringify((isOn && this.#chat?.lines) || []);
    }
    return JSON.stringify(part === "pieces" ? tape.piece(number) : tape.snapshot(number));
  }

  /** Gives the time until the viewer's next report. */
  count(tapeId: string, ticket: number, address: string, isLeaving: boolean): Millis | undefined {
    if (!this.#tapeWith(tapeId)) return undefined;
    if (!isLeaving) return this.#count.report(ticket, address, this.#parts.clock.now());
    this.#count.leave(ticket);
    return 0;
  }

  say(tapeId: string, { person, name: typed, text }: Quote): RequestRefusal | undefined {
    if (!this.#tapeWith(tapeId)) return "not-found";
    const about = this.#source.about();
    const { isInCharge, isMuted, refusal } = this.#source.standingOf(person);
    if (refusal === "removed" || refusal === "class-only") return refusal;
    if (!hasChat(about)) return "chat-off";
    if (isMuted) return "muted";
    const own = tagsOf(about, person);
    if (racingTagsOf(about).some((tag) => own.includes(tag))) return "racing-now";

    const { name } = namesOf({ name: typed, muted: false }, about.settings, [], own[0]!);
    const line = { person, name, text, ...(isInCharge && { isInCharge }) };
    return (this.#chat ??= new AudienceChat()).say(line, about.settings.slowMode, this.#parts.clock.now());
  }

  control(person: Person, control: BroadcastControl): RequestRefusal | undefined {
    if (!this.#source.standingOf(person).isInCharge) return "not-host";
    if (control.type === "steer") return void (this.#shot = control.shot);
    const writer = this.quote(control.line)?.person;
    if (writer) this.#chat!.mute(writer);
    return writer ? undefined : "not-found";
  }

  quote(line: number): Quote | undefined {
    return this.#chat?.quote(line);
  }

  /** Call it once the room or the tournament has had the notification. */
  onNotification(notification: Notification): void {
    if (notification.type === "deleted" || notification.type === "banned" || notification.type === "struck")
      this.#chat?.erase(notification.person);
    if (notification.type !== "taken-down") return;
    const races = this.#recording?.tape.frames.flatMap((frame) => frame.races) ?? [];
    if (races.some(({ card, setup }) => setup && showsAny({ game: setup.game, board: card.board }, notification.ids)))
      this.#startTape(this.#source.openCamera());
  }

  stop(): void {
    this.#nextFrame.clear();
    this.#nextPiece.clear();
    this.#nextRefresh.clear();
    this.#recording = undefined;
    for (const go of this.#waiting.splice(0)) go();
  }

  #tapeWith(id: string): Tape | undefined {
    const tape = this.#recording?.tape;
    return tape && isSameSecret(id, tape.id) ? tape : undefined;
  }

  #noteWatched(): Millis {
    const now = this.#parts.clock.now();
    this.#watchedUntil = now + IDLE_TAPE_TIMEOUT;
    return now;
  }

  #record(camera?: Camera): Recording {
    const [before, about] = [this.#recording, this.#source.about()];
    if (before?.edition === editionOf(about)) return before;

    // Listing lets strangers in, who must not see the private races, names and chat from before it.
    const isNewlyListed = about.settings.listed && !this.#wasListed;
    this.#wasListed = about.settings.listed;
    if (before && !isNewlyListed) return this.#startTape(before.camera, before.tape);
    if (isNewlyListed) {
      this.#members.clear();
      this.#chat?.clear();
    }
    return this.#startTape(camera ?? this.#source.openCamera());
  }

  #startTape(camera: Camera, follows?: Tape): Recording {
    this.stop();
    const about = this.#source.about();
    const [frame, now] = [camera.shoot(), this.#parts.clock.now()];
    this.#noteMembers(frame);
    const tape = new Tape(frame, this.#bulletin(now), about.settings.delay, now, follows);
    this.#recording = { tape, camera, edition: editionOf(about) };
    this.#neededUntil = now + tape.delay * 1000 + PIECE_LENGTH;
    this.#scheduleFrame(this.#recording);
    return this.#recording;
  }

  #scheduleFrame(recording: Recording): void {
    const { tape, camera } = recording;
    const wait = tape.nextFrameAt - this.#parts.clock.now();
    this.#nextFrame.set(wait, () => this.#shoot(recording));
    if (camera.refresh) this.#nextRefresh.set(wait - REFRESH_LEAD, () => void camera.refresh!());
  }

  #shoot(recording: Recording): void {
    const { tape, camera } = recording;
    const now = this.#parts.clock.now();
    if (this.#source.mustRecord()) this.#neededUntil = now + tape.delay * 1000 + PIECE_LENGTH;
    if (now > Math.max(this.#neededUntil, this.#watchedUntil)) {
      this.#setViewers(0);
      return this.stop();
    }

    const frame = camera.shoot();
    this.#noteMembers(frame);
    tape.add(frame, now);
    this.#scheduleFrame(recording);
    this.#publish(tape);
  }

  #publish(tape: Tape): void {
    const now = this.#parts.clock.now();
    if (tape.nextPieceAt <= now) {
      tape.publish(this.#bulletin(now), now);
      this.#parts.onPublished?.(tape.published);
      for (const go of this.#waiting.splice(0)) go();
    }
    if (tape.nextPieceAt < tape.nextFrameAt) this.#nextPiece.set(tape.nextPieceAt - now, () => this.#publish(tape));
  }

  #bulletin(now: Millis): Bulletin {
    this.#setViewers(this.#count.count(now));
    if (now <= this.#watchedUntil) this.#updateNotes();
    const { viewers } = this;
    return { viewers, sample: this.#count.sample, notes: this.#notes.revision, chat: this.#chat?.revision ?? 0 };
  }

  #setViewers(viewers: number): void {
    if (viewers === this.viewers) return;
    this.viewers = viewers;
    this.#parts.onViewersChanged();
  }

  #noteMembers({ programme: { racers, scoreboard }, races }: Frame): void {
    const shown = [...(scoreboard?.standings ?? []), ...racers, ...races.flatMap(({ card }) => card.entrants)];
    const members = shown.map(({ member }) => member);
    if (members.every((member) => this.#members.has(member))) return;
    const earlier = [...this.#members].filter((member) => !members.includes(member));
    this.#members = new Set([...new Set([...earlier, ...members])].slice(-MAX_NAMES));
  }

  #updateNotes(): BroadcastNotes {
    const about = this.#source.about();
    const { title, match, hasFreeSeat, settings } = about;
    const names = [...this.#members].map((member) => {
      const { name = "", avatar } = this.#source.participantWith(member) ?? {};
      return [member, { name, avatar }] as const;
    });
    const notes = {
      title,
      match,
      hasFreeSeat,
      names: Object.fromEntries(names),
      shot: this.#shot,
      showsPairs: settings.showsPairs,
      hasChat: hasChat(about),
      slowMode: settings.slowMode,
      racing: hasChat(about) ? racingTagsOf(about) : [],
    };
    if (!isDeepStrictEqual(notes, this.#notes.value))
      this.#notes = { revision: this.#notes.revision + 1, value: notes };
    return notes;
  }
}

/** A new delay moves every piece's time. A change of listing changes who may have the tape's id. */
function editionOf({ settings: { delay, listed }, unlistings }: About): string {
  return `${delay} ${listed} ${unlistings}`;
}

function hasChat({ mayChat, settings }: About): boolean {
  return mayChat && (settings.audienceChat ?? settings.chat);
}

/** A tag lets a page know that its own player is racing, and tells nobody else who they are. */
function tagsOf({ secret }: About, { key, id }: Person): string[] {
  return [key, id].flatMap((each) => (each ? derivedSecret(secret, `tag ${each}`).slice(0, TAG_LENGTH) : []));
}

function racingTagsOf(about: About): string[] {
  return about.racing.flatMap((person) => tagsOf(about, person));
}
