import { randomInt, range, seeded } from "@tilerace/engine";

/** From 0, an easy start, to 3, the last pairs. */
export type Intensity = 0 | 1 | 2 | 3;

const BEATS_PER_MINUTE = [96, 108, 120, 144];
const STEPS_PER_BAR = 16;
/** In semitones from middle C. A combo's notes are in the same key. The last pairs turn to the minor. */
const MAJOR_CHORDS = [
  [0, 4, 7],
  [-3, 0, 4],
  [-7, -3, 0],
  [-5, -1, 2],
];
const MINOR_CHORDS = [
  [-3, 0, 4],
  [-7, -3, 0],
  [-3, 0, 4],
  [-8, -4, -1],
];
const ARPEGGIO = [0, 1, 2, 1, 0, 2, 1, 2];
const MIDDLE_C = 261.63;
/** In seconds. Notes are handed to the audio clock this far ahead, so that a busy page does not make them late. */
const LOOK_AHEAD = 0.3;
const SCHEDULE_EVERY_MILLIS = 100;
const MAX_GAIN = 0.16;

interface Mix {
  intensity(): Intensity;
  /** From 0 to 1. */
  level(): number;
}

/** Plays a tune generated from the seed, adding layers as the intensity rises. Returns a stop function. */
export function playMusic(context: BaseAudioContext, seed: string, mix: Mix): () => void {
  const output = new GainNode(context, { gain: 0 });
  output.connect(context.destination);
  const melody = melodyOf(seed);
  let [step, time] = [0, 0];

  function note(semitones: number, seconds: number, volume: number, type: OscillatorType, fallsTo?: number): void {
    const voice = new OscillatorNode(context, { type, frequency: MIDDLE_C * 2 ** (semitones / 12) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, time).linearRampToValueAtTime(volume, time + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.001, time + seconds);
    if (fallsTo)
      voice.frequency.setValueAtTime(voice.frequency.value, time).exponentialRampToValueAtTime(fallsTo, time + seconds);
    voice.connect(envelope).connect(output);
    voice.start(time);
    voice.stop(time + seconds);
  }

  function playStep(intensity: Intensity): void {
    const chords = intensity === 3 ? MINOR_CHORDS : MAJOR_CHORDS;
    const chord = chords[Math.floor(step / STEPS_PER_BAR) % chords.length]!;
    const beat = step % STEPS_PER_BAR;
    const tune = melody[step % melody.length];
    if (intensity === 3 ? beat % 2 === 0 : [0, 6, 8].includes(beat)) note(chord[0]! - 12, 0.32, 0.9, "triangle");
    if (beat % 2 === 0) note(chord[ARPEGGIO[beat / 2]!]!, 0.28, 0.4, "sine");
    if (intensity >= 1 && beat % (intensity === 1 ? 8 : 4) === 0) note(-12, 0.14, 0.9, "sine", 45);
    if (intensity >= 1 && (beat % 4 === 2 || (intensity === 3 && beat % 2 === 1))) note(55, 0.035, 0.05, "square");
    if (intensity >= 2 && tune !== undefined) note(chord[tune % 3]! + (tune < 3 ? 12 : 24), 0.36, 0.32, "triangle");
  }

  function schedule(): void {
    const level = mix.level();
    output.gain.setTargetAtTime(MAX_GAIN * level, context.currentTime, 0.05);
    time = Math.max(time, context.currentTime + 0.03);
    for (; time < context.currentTime + LOOK_AHEAD; step++) {
      const intensity = mix.intensity();
      if (level > 0) playStep(intensity);
      time += 60 / BEATS_PER_MINUTE[intensity]! / 4;
    }
  }

  const timer = setInterval(schedule, SCHEDULE_EVERY_MILLIS);
  return () => {
    clearInterval(timer);
    output.gain.setTargetAtTime(0, context.currentTime, 0.04);
    setTimeout(() => output.disconnect(), 1000 * LOOK_AHEAD);
  };
}

/** Two bars of indexes into the chord, each at most one from the last. Undefined is a rest. */
function melodyOf(seed: string): (number | undefined)[] {
  const random = seeded(seed);
  let degree = 1;
  return range(2 * STEPS_PER_BAR).map((step) => {
    if (step % 8 !== 0 && random() > (step % 2 === 0 ? 0.6 : 0.12)) return undefined;
    degree = Math.max(0, Math.min(3, degree + randomInt(3, random) - 1));
    return degree;
  });
}
