import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { conflictInRules, conflictInSeats, fold, PUZZLES, refuse, standingsOf, type Parsed } from "@tilerace/engine";
import * as z from "zod/mini";
import { MOST_REPLAY_BYTES } from "./limits.ts";
import type { ReplayRefusal } from "./refusals.ts";
import { Replay, REPLAY_FORMAT, REPLAY_VERSION, setupOf } from "./replay.ts";

const OPENING = `{"format":"${REPLAY_FORMAT}"`;

/** What every version of the format starts with. */
const Envelope = z.looseObject({ format: z.literal(REPLAY_FORMAT) });

/** The text of a replay's file: a line for each field, seat and event. */
export function writeReplay(replay: Replay): string {
  const { format, version, ...rest } = replay;
  const fields = Object.entries({ format, version, ...rest, checksum: checksumOf(replay) })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const lines = Array.isArray(value) && value.map((item) => `    ${JSON.stringify(item)}`);
      return `  "${name}": ${lines ? `[\n${lines.join(",\n")}\n  ]` : JSON.stringify(value)}`;
    });
  return `{\n${fields.join(",\n")}\n}\n`;
}

/** Trusts nothing in the file: the engine plays the whole race again, and must reach the result that it claims. */
export function readReplay(text: string): Parsed<Replay, ReplayRefusal> {
  if (text.length > MOST_REPLAY_BYTES) return refuse("replay-too-large");

  // This takes off a byte order mark too.
  const json = text.trim();
  let input: unknown;
  try {
    input = JSON.parse(json);
  } catch {
    return refuse(whyUnreadable(json));
  }

  const envelope = Envelope.safeParse(input).data;
  if (!envelope) return refuse("not-a-replay");
  if (isNewer(envelope)) return refuse("replay-newer");

  const { checksum, ...content } = envelope;
  const replay = Replay.safeParse(content).data;
  const isSound = replay && isPlayable(replay) && checksum === checksumOf(replay) && givesItsResult(replay);
  return isSound ? { ok: true, value: replay } : refuse("replay-changed");
}

function isNewer({ version, game, rulesVersion }: Record<string, unknown>): boolean {
  const exceeds = (value: unknown, known: number): boolean => typeof value === "number" && value > known;
  const puzzle = Object.entries(PUZZLES).find(([name]) => name === game)?.[1];
  return exceeds(version, REPLAY_VERSION) || (puzzle !== undefined && exceeds(rulesVersion, puzzle.rulesVersion));
}

function whyUnreadable(json: string): ReplayRefusal {
  const opening = json.slice(0, 200).replaceAll(/\s/g, "");
  if (OPENING.startsWith(opening)) return "replay-cut-off";
  if (!opening.startsWith("{") || !json.includes(REPLAY_FORMAT)) return "not-a-replay";
  return endsInsideBraces(json) ? "replay-cut-off" : "replay-changed";
}

function endsInsideBraces(json: string): boolean {
  if (/"checksum"\s*:\s*"\w+"\s*}$/.test(json.slice(-200))) return false;

  let depth = 0;
  let isInString = false;
  for (let index = 0; index < json.length; index++) {
    const sign = json[index];
    if (sign === "\\") index++;
    else if (sign === '"') isInString = !isInString;
    else if (!isInString) depth += Number(sign === "{") - Number(sign === "}");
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

function givesItsResult(replay: Replay): boolean {
  const folded = fold(setupOf(replay), replay.events);
  if (!folded.ok || !folded.race.ended) return false;

  return standingsOf(folded.race).every((standing) =>
    (["place", "time", "score", "gaveUp"] as const).every((key) => standing[key] === replay.seats[standing.seat]![key]),
  );
}

/** Taken over the values, so that the file's layout and the order of its keys make no difference. */
function checksumOf(replay: Replay): string {
  const json = JSON.stringify(replay, (_, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return bytesToHex(sha256(utf8ToBytes(json)));
}
