import type { Millis } from "@tilerace/engine";

// Two models of forgetting, neither of them FSRS's. Their numbers were set before any dealer was tried on them.

export const DAY: Millis = 86_400_000;

/** One pupil's memory of one pair. */
export interface Trace {
  /** The chance that they recall it. */
  recallAt(now: Millis): number;
  /** They have seen its two sides together. */
  study(now: Millis, wasRecalled: boolean): void;
}

/** `ease` is 0 for a middling pair and pupil, and has a standard deviation of 1. */
export type Model = (ease: number) => Trace;

/** The parameters of Pavlik and Anderson, "Practice and forgetting effects on vocabulary memory" (2005). */
const ACT_R = { leastDecay: 0.177, decayScale: 0.217, threshold: -0.704, noise: 0.255, timeScale: 0.025 };
const ACTIVATION_PER_EASE = 0.4;
/** Within a sitting, time counts in full. */
const SITTING: Millis = 10 * 60_000;

/** Each study leaves a trace that fades by a power law, and faster if the pair was fresh in mind. */
function actR(ease: number): Trace {
  const studies: { at: Millis; decay: number }[] = [];
  function strengthAt(now: Millis): number {
    let strength = 0;
    for (const { at, decay } of studies) {
      const age = Math.min(now - at, SITTING) + ACT_R.timeScale * Math.max(0, now - at - SITTING);
      strength += (age / 1000) ** -decay;
    }
    return strength;
  }
  return {
    recallAt(now) {
      const activation = Math.log(strengthAt(now)) + ACTIVATION_PER_EASE * ease;
      return 1 / (1 + Math.exp((ACT_R.threshold - activation) / ACT_R.noise));
    },
    study: (now) => void studies.push({ at: now, decay: ACT_R.decayScale * strengthAt(now) + ACT_R.leastDecay }),
  };
}

const FIRST_HALF_LIFE: Millis = 2 * DAY;
/** What a recall adds to the half-life, as a multiple of it, if the pair was all but forgotten. */
const MAX_GAIN = 5;
const KEPT_AFTER_LAPSE = 0.5;

/** Recall halves with each half-life. The harder a recall was, the more it lengthens that. */
function halfLife(ease: number): Trace {
  const first = FIRST_HALF_LIFE * 2 ** ease;
  let [length, studiedAt] = [0, -Infinity];
  const recallAt = (now: Millis): number => 2 ** ((studiedAt - now) / length);
  return {
    recallAt,
    study(now, wasRecalled) {
      length = wasRecalled ? length * (1 + MAX_GAIN * (1 - recallAt(now))) : first + KEPT_AFTER_LAPSE * length;
      studiedAt = now;
    },
  };
}

export const MODELS: Record<string, Model> = { "ACT-R": actR, "half-life": halfLife };
