import { signal } from "@preact/signals";
import { storedSignal } from "./storage.ts";

export const muted = storedSignal("muted", false);
/** From 0 to 1. */
export const musicVolume = storedSignal("music", 0.6);
export const effectsVolume = storedSignal("effects", 1);
/** Set after the player's first press. */
export const audio = signal<AudioContext | undefined>(undefined);

interface Note {
  hertz: number;
  seconds: number;
  volume?: number;
  /** Triangle by default. */
  wave?: keyof typeof WAVES;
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
  thump: [{ hertz: 130, seconds: 0.12, wave: "sine", bend: -2 }],
  flourish: tune(0.055, 0.16, 523, 659, 784, 1047, 1319),
  thaw: tune(0.03, 0.06, 2093, 2637, 2349),
  refuse: [{ hertz: 150, seconds: 0.13, volume: 0.35, wave: "saw", bend: -1 }],
  slide: [{ hertz: 210, seconds: 0.045, volume: 0.6, wave: "sine", bend: -4 }],
  home: [
    { hertz: 1047, seconds: 0.03, volume: 0.5 },
    { hertz: 262, seconds: 0.06, wave: "sine" },
  ],
  shuffle: tune(0.045, 0.07, 330, 440, 370, 494, 415, 554),
  count: [{ hertz: 440, seconds: 0.16 }],
  go: [{ hertz: 880, seconds: 0.4 }],
  rival: [{ hertz: 311, seconds: 0.07, volume: 0.3, wave: "sine" }],
  lead: tune(0.08, 0.12, 659, 880),
  warn: tune(0.12, 0.09, 740, 587, 740),
  item: tune(0.05, 0.1, 880, 1109, 1319),
  bomb: [{ hertz: 90, seconds: 0.35, wave: "noise", bend: -1 }],
  hit: [{ hertz: 220, seconds: 0.3, volume: 0.5, wave: "saw", bend: -2 }],
  podium: [
    { hertz: 262, seconds: 0.3 },
    { hertz: 392, seconds: 0.3 },
  ],
  fanfare: [
    ...tune(0.13, 0.14, 523, 523, 523),
    ...tune(0, 0.9, 523, 659, 784, 1047).map((note) => ({ ...note, volume: 0.4, delay: 0.42 })),
  ],
  finish: tune(0.11, 0.35, 523, 659, 784, 1047),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let synthesiser: typeof import("zzfx") | undefined;

// zzfx opens its audio context on import, and a browser lets that sound only after a press.
function resumeAudio(press?: Event): void {
  if (muted.peek()) return;
  // A phone suspends the context when it sleeps, or interrupts it for a call, and only a press is sure to resume it.
  if (audio.value) return void (audio.value.state === "running" || audio.value.resume().catch(console.warn));
  if (!(navigator.userActivation?.hasBeenActive ?? press)) return;
  import("zzfx").then((module) => ([synthesiser, audio.value] = [module, module.ZZFX.audioContext]), console.warn);
}
// iOS sends no click for a press on a board.
for (const gesture of ["pointerup", "touchend", "click", "keydown"]) addEventListener(gesture, resumeAudio, true);
// Left running in a hidden tab, the context can come back on iOS saying that it runs, and stay silent.
document.addEventListener("visibilitychange", () => (document.hidden ? suspendAudio() : resumeAudio()));
// Even a silent context keeps a phone's audio hardware awake.
muted.subscribe((isMuted) => (isMuted ? suspendAudio() : resumeAudio()));

function suspendAudio(): void {
  audio.peek()?.suspend().catch(console.warn);
}

/** `semitones` raises the pitch, as a combo does. */
export function playSound(sound: Sound, semitones = 0): void {
  const level = effectsVolume.value;
  // A stopped context would save its notes up, and play them all at once.
  if (muted.value || level === 0 || document.hidden || audio.peek()?.state !== "running") return;
  for (const note of SOUNDS[sound] as Note[]) {
    // On a timer even when it is due now, so that making the samples never delays the frame that answers a press.
    setTimeout(() => playNote(note, semitones, level), (note.delay ?? 0) * 1000);
  }
}

/** Cached, as a note takes milliseconds to synthesise. There are only about a hundred. */
const samples = new Map<string, Float32Array>();

function playNote(note: Note, semitones: number, level: number): void {
  const { hertz, seconds, volume = 0.7, wave = "triangle", bend = 0 } = note;
  if (!synthesiser) return;
  const recipe = [volume, 0, hertz * 2 ** (semitones / 12), 0.004, 0.01, seconds, WAVES[wave], 1, bend];
  const key = recipe.join();
  if (!samples.has(key)) samples.set(key, new Float32Array(synthesiser.ZZFX.buildSamples(...recipe)));
  synthesiser.ZZFX.playSamples([samples.get(key)!], level);
}
