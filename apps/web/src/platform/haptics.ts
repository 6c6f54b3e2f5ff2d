import { storedSignal } from "./storage.ts";

/** Safari lacks the API. A desktop browser has the API but no motor. */
export const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;
export const vibrationEnabled = storedSignal("vibration", true);

/** In milliseconds: on, off, on, … */
const PATTERNS = {
  tick: [8],
  link: [14],
  flourish: [16, 40, 28],
  refuse: [10, 50, 10],
  hit: [60, 60, 60],
  finish: [30, 50, 30, 50, 120],
};

export function vibrate(pattern: keyof typeof PATTERNS): void {
  // Before the first press a browser refuses, and logs an error.
  if (canVibrate && vibrationEnabled.value && navigator.userActivation?.hasBeenActive !== false)
    navigator.vibrate(PATTERNS[pattern]);
}
