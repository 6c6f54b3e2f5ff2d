import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import {
  conflictInRules,
  conflictInSeats,
  fold,
  PUZZLES,
  refuse,
  standingsOf,
  type Parsed,
  type RaceEvent,
} from "@tilerace/engine";
import * as z from "zod/mini";
import { MAX_REPLAY_BYTES, MAX_REPLAY_EVENTS } from "./limits.ts";
import type { ReplayRefusal } from "./refusals.ts";
import { EventSchema, Replay, REPLAY_FORMAT, REPLAY_VERSION, setupOf, type LazyReplay } from "./replay.ts";
import { normalizeText } from "./text.ts";

const FILE_PREFIX = `{"format":"${REPLAY_FORMAT}"`;
const NO_EVENTS = '"events":[]';

/** A piece takes about a millisecond to write. */
const EVENTS_PER_PIECE = 200;
/** The longest array in a replay, apart from the events. */
const MAX_ARRAY_LENGTH = 1024;
/** An event has two brackets and five commas. The extra allowance is for the board and for shuffles. */
const MAX_BRACKETS = 2 * MAX_REPLAY_EVENTS + 100_000;
const MAX_COMMAS = 6 * MAX_REPLAY_EVENTS;

/** What every version of the format starts with. */
const Envelope = z.object({ format: z.literal(REPLAY_FORMAT) });

/** A replay, or why it is refused. `detail` names the part at fault, in English. */
type ReplayInspection = { ok: true; value: Replay } | { ok: false; reason: ReplayRefusal; detail?: string };

/** The text of a replay's file: a line for each field, seat and event. */
export function writeReplay(replay: Replay): string {
  return [...writeReplayInPieces(replay)].join("");
}

/** Like `writeReplay`, but in pieces, so that the server neither blocks for long nor holds the whole text. */
export function* writeReplayInPieces(replay: LazyReplay): Generator<string> {
  const { format, version, events, ...rest } = replay;
  const linesOf = (items: unknown[]): string => items.map((item) => `    ${JSON.stringify(item)}`).join(",\n");
  const fields = Object.entries({ format, version, ...rest })
    .filter(([, value]) => value !== undefined)
    .map(
      ([name, value]) =>
        `  "${name}": ${Array.isArray(value) ? `[\n${linesOf(value)}\n  ]` : JSON.stringify(value)},\n`,
    );

  const checksum = new Checksum(replay);
  let before = `{\n${fields.join("")}  "events": [\n`;
  for (const batch of batchesOf(events)) {
    checksum.add(batch);
    yield before + linesOf(batch);
    before = ",\n";
  }
  yield `\n  ],\n  "checksum": "${checksum.finish()}"\n}\n`;
}

/** Yields at least one batch. Only the first can be empty. */
function* batchesOf(events: Iterable<RaceEvent>): Generator<RaceEvent[]> {
  let batch: RaceEvent[] = [];
  for (const event of events) {
    if (batch.length === EVENTS_PER_PIECE) {
      yield batch;
      batch = [];
    }
    batch.push(event);
  }
  yield batch;
}

/** Parses an untrusted file. The engine replays the whole race, and must reach the result that the file claims. */
export function readReplay(text: string): Parsed<Replay, ReplayRefusal> {
  const inspection = inspectReplay(text);
  return inspection.ok ? inspection : refuse(inspection.reason);
}

/** Like `readReplay`, but also says where the first fault is. */
export function inspectReplay(text: string): ReplayInspection {
  if (text.length > MAX_REPLAY_BYTES) return refuse("replay-too-large");
  // Count before parsing, because a file full of `{},` takes twenty times its size in memory.
  if (
    countOccurrences(text, "{") + countOccurrences(text, "[") > MAX_BRACKETS ||
    countOccurrences(text, ",") > MAX_COMMAS
  ) {
    return { ...refuse("replay-too-large"), detail: "it has more events or values than a race can have" };
  }

  // This takes off a byte order mark too.
  const json = text.trim();
  let input: unknown;
  try {
    input = JSON.parse(json);
  } catch (error) {
    return diagnoseSyntaxError(json, error as SyntaxError);
  }

  if (!Envelope.safeParse(input).success) return refuse("not-a-replay");
  const { checksum, ...content } = input as Record<string, unknown>;
  if (isNewer(content)) return refuse("replay-newer");

  const replay = parseContent(content);
  if (!replay.ok) return replay;
  if (!isPlayable(replay.value)) return refuseAsChanged("its board, settings, rules and seats do not go together");
  if (checksum !== checksumOf(replay.value)) return refuseAsChanged("its checksum is not that of its contents");
  const fault = faultInLog(replay.value);
  return fault ? refuseAsChanged(fault) : replay;
}

function refuseAsChanged(detail: string): ReplayInspection {
  return { ...refuse("replay-changed"), detail };
}

function countOccurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** Parses one event at a time and refuses long arrays first, because zod collects every fault of every item. */
function parseContent({ events, ...fields }: Record<string, unknown>): ReplayInspection {
  if (hasLongList(fields)) return refuseAsChanged("it has too many seats or fields");
  const head = Replay.safeParse({ ...fields, events: Array.isArray(events) ? [] : events });
  if (!head.success) {
    const { code, path } = head.error.issues[0]!;
    const part = path.length > 0 ? `"${z.core.toDotPath(path)}"` : "it";
    return refuseAsChanged(
      `${part} ${code === "unrecognized_keys" ? "has a field that no replay has" : "is missing or wrong"}`,
    );
  }

  for (const [index, input] of (events as unknown[]).entries()) {
    const event = hasLongList(input) ? undefined : EventSchema.safeParse(input).data;
    if (!event) return refuseAsChanged(`event ${index + 1} lacks a field, or has a wrong one`);
    head.data.events.push(event);
  }
  return { ok: true, value: head.data };
}

function hasLongList(input: unknown): boolean {
  const values = typeof input === "object" && input !== null ? Object.values(input) : [];
  return [values, ...values.slice(0, MAX_ARRAY_LENGTH)].some(
    (value) => Array.isArray(value) && value.length > MAX_ARRAY_LENGTH,
  );
}

function isNewer({ version, game, rulesVersion }: Record<string, unknown>): boolean {
  const exceeds = (value: unknown, known: number): boolean => typeof value === "number" && value > known;
  const puzzle = Object.entries(PUZZLES).find(([name]) => name === game)?.[1];
  return exceeds(version, REPLAY_VERSION) || (puzzle !== undefined && exceeds(rulesVersion, puzzle.rulesVersion));
}

function diagnoseSyntaxError(json: string, { message }: SyntaxError): ReplayInspection {
  const prefix = json.slice(0, 200).replaceAll(/\s/g, "");
  if (FILE_PREFIX.startsWith(prefix)) return refuse("replay-cut-off");
  if (!json.includes(REPLAY_FORMAT)) return refuse("not-a-replay");
  if (!prefix.startsWith("{")) return { ...refuse("not-a-replay"), detail: "it has text before its first brace" };
  if (endsInsideBraces(json)) return refuse("replay-cut-off");
  // The parser's message says where, or quotes the place.
  return refuseAsChanged(`it is not valid JSON (${normalizeText(message)})`);
}

function endsInsideBraces(json: string): boolean {
  if (/"checksum"\s*:\s*"\w+"\s*}$/.test(json.slice(-200))) return false;

  let depth = 0;
  let isInString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === "\\") index++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString) depth += Number(character === "{") - Number(character === "}");
  }
  return depth > 0;
}

function isPlayable({ game, settings, board, rules, seats }: Replay): boolean {
  const puzzle = PUZZLES[game];
  const parsed = puzzle.parseBoard(board);
  return (
    parsed.ok &&
    Object.keys(board).length === Object.keys(parsed.value).length &&
    puzzle.parseSettings(settings, "race").ok &&
    settings.width === board.width &&
    settings.height === board.height &&
    !conflictInRules(puzzle, rules) &&
    !conflictInSeats(rules, seats)
  );
}

function faultInLog(replay: Replay): string | undefined {
  const folded = fold(setupOf(replay), replay.events);
  if (!folded.ok) return `event ${folded.index + 1} breaks the rules (${folded.reason})`;
  if (!folded.race.ended) return "its race has no end";

  const mismatch = standingsOf(folded.race).find((standing) =>
    (["place", "time", "score", "gaveUp"] as const).some((key) => standing[key] !== replay.seats[standing.seat]![key]),
  );
  return mismatch && `its events do not give the result of seat ${mismatch.seat}`;
}

function checksumOf(replay: Replay): string {
  const checksum = new Checksum(replay);
  for (const batch of batchesOf(replay.events)) checksum.add(batch);
  return checksum.finish();
}

/** Hashes the values, so that the file's layout and the order of its keys make no difference. */
class Checksum {
  readonly #hash = sha256.create();
  readonly #afterEvents: string;
  #comma = "";

  constructor(replay: LazyReplay) {
    const json = JSON.stringify({ ...replay, events: [] }, (_, value: unknown) =>
      typeof value === "object" && value !== null && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
        : value,
    );
    const gap = json.indexOf(NO_EVENTS) + NO_EVENTS.length - 1;
    this.#hash.update(utf8ToBytes(json.slice(0, gap)));
    this.#afterEvents = json.slice(gap);
  }

  /** The list of keys also filters nested objects, so a `timing` field is hashed as `{}`. Saved files rely on that. */
  add(events: RaceEvent[]): void {
    const json = events.map((event) => JSON.stringify(event, Object.keys(event).toSorted())).join(",");
    this.#hash.update(utf8ToBytes(this.#comma + json));
    this.#comma = ",";
  }

  finish(): string {
    return bytesToHex(this.#hash.update(utf8ToBytes(this.#afterEvents)).digest());
  }
}
