import type { Playback } from "@tilerace/client";
import type { Evidence, Millis, TimedMove } from "@tilerace/engine";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { usePolled } from "../../../ui/use-time.ts";
import { seconds } from "./figures.ts";
import styles from "./evidence.module.css";

/** In median gaps. Taller bars are cut off, so that one long pause does not flatten the rest. */
const MAX_BAR_HEIGHT = 4;

function topOf({ moves, medianGap }: Evidence): Millis {
  const longest = moves.reduce((most, { gap = 0 }) => Math.max(most, gap), 1);
  return medianGap ? Math.min(longest, MAX_BAR_HEIGHT * medianGap) : longest;
}

/** A bar for the time that each move took. A harder pair's is filled, and any other's is faint. */
export function Bars({ evidence }: { evidence: Evidence }): JSX.Element {
  const { moves, byDifficulty } = evidence;
  const [filled, faint] = useMemo(() => {
    const top = topOf(evidence);
    const isFilled = ({ pair }: TimedMove): boolean =>
      !byDifficulty || pair!.difficulty > byDifficulty.medianDifficulty;
    const barOf = ({ gap = 0 }: TimedMove, index: number): string =>
      `M${index + 0.1} 1h.8v-${Math.min(1, gap / top).toFixed(3)}h-.8z`;
    return [true, false].map((wanted) =>
      moves.map((move, index) => (isFilled(move) === wanted ? barOf(move, index) : "")).join(""),
    );
  }, [moves]);
  return (
    <svg class={styles.bars} viewBox={`0 0 ${Math.max(1, moves.length)} 1`} preserveAspectRatio="none" aria-hidden>
      <path d={filled} />
      <path d={faint} opacity={0.35} />
    </svg>
  );
}

/** The bars, with a mark that follows the replay. Pressing a bar shows the board just before that move. */
export function GapChart({ evidence, playback }: { evidence: Evidence; playback: Playback }): JSX.Element {
  const { moves, byDifficulty } = evidence;
  const made = usePolled(() => moves.findLastIndex(({ event }) => event < playback.played) + 1);
  const next = Math.min(made, moves.length - 1);
  const { gap } = moves[next]!;
  const caption = `Move ${next + 1} of ${moves.length}${gap === undefined ? "" : ` took ${seconds(gap)}`}`;

  return (
    <figure>
      <figcaption class="row spread wrap quiet small">
        <span>
          Each move's time, up to {seconds(topOf(evidence))}.{byDifficulty && " Hard pairs are bright."}
        </span>
        <span>{caption}</span>
      </figcaption>
      <div class={styles.chart} style={{ "--moves": moves.length }}>
        <Bars evidence={evidence} />
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={caption}
          min={0}
          max={moves.length - 1}
          value={next}
          onInput={(event) => playback.stopAt(moves[event.currentTarget.valueAsNumber]!.event)}
        />
      </div>
    </figure>
  );
}
