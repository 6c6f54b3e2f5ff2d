import { promisify } from "node:util";
import { brotliCompress, brotliCompressSync, brotliDecompress, constants } from "node:zlib";
import type { Millis, RaceEvent, Setup, BoardSettings, Tile } from "@tilerace/engine";

/** Brotli's 10 and 11 take many times longer, to save a few bytes. */
const QUALITY = 9;
/** As a power of two. With a larger window, Brotli sets up tables that cost thirty times the packing itself. */
const WINDOW = 16;
/** Compressing less than this takes less time than handing it to the thread pool. */
const MAX_SYNC_LENGTH = 8192;
const PARSE_CHUNK_BYTES = 4096;

/** The part of a replay that is stored compressed. */
export interface Contents<Log = RaceEvent[]> {
  rulesVersion: number;
  settings: BoardSettings;
  seed: string;
  setup: Setup;
  log: Log;
}

/**
 * A log in columns, which compress far better than rows. A plain move with its seat's next number is stored as just its tiles.
 * Any other event is stored whole, except for its time. These names are stored.
 */
interface Columns {
  gaps: Millis[];
  /** One for each plain move. */
  movers: number[];
  deeds: (Tile[] | object)[];
}

export async function pack({ log, ...rest }: Contents): Promise<Buffer> {
  const columns: Columns = { gaps: [], movers: [], deeds: [] };
  const numbers: number[] = [];
  for (const [index, { at, ...event }] of log.entries()) {
    const isPlain =
      event.type === "move" &&
      !event.outcome &&
      event.madeAt === undefined &&
      event.n === (numbers[event.seat] ?? 0) + 1;
    columns.gaps.push(at - (log[index - 1]?.at ?? 0));
    columns.deeds.push(isPlain ? event.tiles : event);
    if (isPlain) columns.movers.push(event.seat);
    if ("n" in event) numbers[event.seat] = event.n;
  }

  const json = JSON.stringify({ ...rest, ...columns });
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: QUALITY,
    [constants.BROTLI_PARAM_LGWIN]: WINDOW,
    [constants.BROTLI_PARAM_SIZE_HINT]: json.length,
  };
  return json.length < MAX_SYNC_LENGTH
    ? brotliCompressSync(json, { params })
    : promisify(brotliCompress)(json, { params });
}

/** The log is decoded as it is read, each time: as objects, the longest would take a hundred megabytes and a long pause. */
export async function unpack(packed: Uint8Array): Promise<Contents<Iterable<RaceEvent>>> {
  const json = await promisify(brotliDecompress)(packed);
  // The columns come last, and their names cannot occur in a string, where a quote would be escaped.
  const nameOf = (column: keyof Columns): string => `,"${column}":[`;
  const itemsOf = <Name extends keyof Columns>(column: Name): Generator<Columns[Name][number]> =>
    itemsFrom(json, json.indexOf(nameOf(column)) + nameOf(column).length);

  function* events(): Generator<RaceEvent> {
    const [gaps, movers] = [itemsOf("gaps"), itemsOf("movers")];
    const numbers: number[] = [];
    let at = 0;
    for (const entry of itemsOf("deeds")) {
      at += gaps.next().value as Millis;
      const seat = Array.isArray(entry) ? (movers.next().value as number) : undefined;
      const event = (
        seat === undefined
          ? { ...(entry as object), at }
          : { type: "move", tiles: entry, n: (numbers[seat] ?? 0) + 1, seat, at }
      ) as RaceEvent;
      if ("n" in event) numbers[event.seat] = event.n;
      yield event;
    }
  }

  const rest = JSON.parse(`${json.toString("utf8", 0, json.indexOf(nameOf("gaps")))}}`) as Omit<Contents, "log">;
  return { ...rest, log: { [Symbol.iterator]: events } };
}

/** Parses a JSON array in chunks, from just inside its bracket. No string in a column has a bracket or a comma. */
function* itemsFrom<Item>(json: Buffer, start: number): Generator<Item> {
  for (let depth = 0, at = start; depth >= 0; at++) {
    const sign = String.fromCharCode(json.readUInt8(at));
    if (sign === "[" || sign === "{") depth++;
    else if (sign === "]" || sign === "}") depth--;

    if (depth < 0 || (depth === 0 && sign === "," && at - start > PARSE_CHUNK_BYTES)) {
      yield* JSON.parse(`[${json.toString("utf8", start, at)}]`) as Item[];
      start = at + 1;
    }
  }
}
