import { remembered } from "./storage.ts";

export const muted = remembered("muted", false);

interface Note {
  hertz: number;
  seconds: number;
  volume?: number;
  /** Triangle unless said. */
  wave?: "sine" | "saw" | "noise";
  /** Up or down, in zzfx's unit. */
  bend?: number;
  /** From the start of the sound, in seconds. */
  delay?: number;
}

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4 };

function tune(step: number, seconds: number, ...pitches: number[]): Note[] {
  return pitches.map((hertz, index) => ({ hertz, seconds, delay: index * step }));
}

const SOUNDS = {
  select: [{ hertz: 520, seconds: 0.05, volume: 0.5, wave: "sine" }],
  link: tune(0.06, 0.14, 523, 784),
  refuse: [{ hertz: 150, seconds: 0.13, volume: 0.35, wave: "saw", bend: -1 }],
  slide: [{ hertz: 210, seconds: 0.045, volume: 0.6, wave: "sine", bend: -4 }],
  shuffle: tune(0.045, 0.07, 330, 440, 370, 494, 415, 554),
  count: [{ hertz: 440, seconds: 0.16 }],
  go: [{ hertz: 880, seconds: 0.4 }],
  lead: tune(0.08, 0.12, 659, 880),
  warn: tune(0.12, 0.09, 740, 587, 740),
  item: tune(0.05, 0.1, 880, 1109, 1319),
  bomb: [{ hertz: 90, seconds: 0.35, wave: "noise", bend: -1 }],
  finish: tune(0.11, 0.35, 523, 659, 784, 1047),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let synthesiser: typeof import("zzfx") | undefined;

// zzfx opens its audio context on import, and a browser lets that sound only after a press.
function wake(): void {
  if (navigator.userActivation.hasBeenActive) import("zzfx").then((module) => (synthesiser = module), console.warn);
}
for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { once: true });
wake();

/** `semitones` raises the pitch, as a combo does. */
export function playSound(sound: Sound, semitones = 0): void {
  if (muted.value || document.hidden) return;
  for (const { hertz, seconds, volume = 0.7, wave = "triangle", bend = 0, delay = 0 } of SOUNDS[sound] as Note[]) {
    const pitch = hertz * 2 ** (semitones / 12);
    // On a timer even when it is due now, so that making the samples never delays the frame that answers a press.
    setTimeout(() => synthesiser?.zzfx(volume, 0, pitch, 0.004, 0.01, seconds, WAVES[wave], 1, bend), delay * 1000);
  }
}
