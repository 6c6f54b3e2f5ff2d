import { promisify } from "node:util";
import { brotliCompress, brotliCompressSync, brotliDecompress, constants } from "node:zlib";
import type { Millis, RaceEvent, Setup, BoardSettings, Tile } from "@tilerace/engine";

/** Brotli's 10 and 11 take many times longer, to save a few bytes. */
const QUALITY = 9;
/** As a power of two. With a larger window, Brotli sets up tables that cost thirty times the packing itself. */
const WINDOW = 16;
/** A short race is packed in less time than it takes to hand it to another thread. */
const MAX_IN_PLACE = 8192;
const BYTES_PARSED_AT_ONCE = 4096;

/** The part of a replay that no query looks into. */
export interface Contents<Log = RaceEvent[]> {
  rulesVersion: number;
  settings: BoardSettings;
  seed: string;
  setup: Setup;
  log: Log;
}

/**
 * A log in columns, which compress far better than rows. A plain move, numbered next for its seat, is only its tiles.
 * Any other event is kept whole, but for its time.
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
  return json.length < MAX_IN_PLACE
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
    for (const deed of itemsOf("deeds")) {
      at += gaps.next().value as Millis;
      const seat = Array.isArray(deed) ? (movers.next().value as number) : undefined;
      const event = (
        seat === undefined
          ? { ...(deed as object), at }
          : { type: "move", tiles: deed, n: (numbers[seat] ?? 0) + 1, seat, at }
      ) as RaceEvent;
      if ("n" in event) numbers[event.seat] = event.n;
      yield event;
    }
  }

  const rest = JSON.parse(`${json.toString("utf8", 0, json.indexOf(nameOf("gaps")))}}`) as Omit<Contents, "log">;
  return { ...rest, log: { [Symbol.iterator]: events } };
}

/** Parses a JSON array a stretch at a time, from just inside its bracket. No string in a column has a bracket or a comma. */
function* itemsFrom<Item>(json: Buffer, start: number): Generator<Item> {
  for (let depth = 0, at = start; depth >= 0; at++) {
    const sign = String.fromCharCode(json.readUInt8(at));
    if (sign === "[" || sign === "{") depth++;
    else if (sign === "]" || sign === "}") depth--;

    if (depth < 0 || (depth === 0 && sign === "," && at - start > BYTES_PARSED_AT_ONCE)) {
      yield* JSON.parse(`[${json.toString("utf8", start, at)}]`) as Item[];
      start = at + 1;
    }
  }
}
