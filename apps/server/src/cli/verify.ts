import { MODES } from "@tilerace/engine";
import { inspectReplay, MAX_REPLAY_BYTES, type Replay, type ReplayRefusal } from "@tilerace/protocol";
import { StartError } from "../start-error.ts";
import { readTextFile } from "./text-file.ts";

const PROBLEMS: Record<ReplayRefusal, string> = {
  "not-a-replay": "is not a Tilerace replay",
  "replay-changed": "has been changed",
  "replay-cut-off": "is cut off. Download it again",
  "replay-too-large": "is larger than any replay",
  "replay-newer": "is from a newer release. Upgrade Tilerace",
};

export function verify(file: string): string {
  const replay = inspectReplay(readTextFile(file, MAX_REPLAY_BYTES));
  if (!replay.ok)
    throw new StartError(`${file} ${PROBLEMS[replay.reason]}${replay.detail ? `: ${replay.detail}` : ""}.`);

  const { game, board, rules, events, endedAt, seats } = replay.value;
  const sizes = [board, ...(("next" in board && board.next) || [])].map(({ width, height }) => `${width} × ${height}`);
  const race = `${game} ${sizes.join(", ")}, ended ${new Date(endedAt).toISOString()}`;
  const unit = MODES[rules.mode].decider === "steps" ? "steps" : "points";
  const standings = seats.toSorted((a, b) => a.place - b.place).map((seat) => describe(seat, unit));
  return [`Verified: ${race}. Its ${events.length} events give this result:`, ...standings].join("\n");
}

function describe({ place, name, time, score, gaveUp, tooFast }: Replay["seats"][number], unit: string): string {
  const unfinished = gaveUp ? "gave up" : "did not finish";
  const finish = time === undefined ? unfinished : `${(time / 1000).toFixed(3)} s`;
  return `${place}. ${name || "(no name)"}: ${finish}, ${score} ${unit}${tooFast ? ", too fast for a person" : ""}`;
}
