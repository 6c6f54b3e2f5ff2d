import { promisify } from "node:util";
import { brotliCompress, brotliCompressSync, brotliDecompress, constants } from "node:zlib";
import type { Millis, RaceEvent, Setup, BoardSettings, Tile } from "@tilerace/engine";

/** Brotli's 10 and 11 take many times longer, to save a few bytes. */
const QUALITY = 9;
/** As a power of two. With a larger window, Brotli sets up tables that cost thirty times the packing itself. */
const WINDOW = 16;
/** A short race is packed in less time than it takes to hand it to another thread. */
const LONGEST_IN_PLACE = 8192;

/** The part of a replay that no query looks into. */
export interface Contents {
  rulesVersion: number;
  settings: BoardSettings;
  seed: string;
  setup: Setup;
  log: RaceEvent[];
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
    const isPlain = event.type === "move" && !event.outcome && event.n === (numbers[event.seat] ?? 0) + 1;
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
  return json.length < LONGEST_IN_PLACE
    ? brotliCompressSync(json, { params })
    : promisify(brotliCompress)(json, { params });
}

export async function unpack(packed: Buffer): Promise<Contents> {
  const json = await promisify(brotliDecompress)(packed);
  const { gaps, movers, deeds, ...rest } = JSON.parse(json.toString()) as Omit<Contents, "log"> & Columns;

  const numbers: number[] = [];
  let moves = 0;
  let at = 0;
  const log = deeds.map((deed, index): RaceEvent => {
    at += gaps[index]!;
    const seat = Array.isArray(deed) ? movers[moves++]! : undefined;
    const event = (
      seat === undefined ? { ...deed, at } : { type: "move", tiles: deed, n: (numbers[seat] ?? 0) + 1, seat, at }
    ) as RaceEvent;
    if ("n" in event) numbers[event.seat] = event.n;
    return event;
  });
  return { ...rest, log };
}
