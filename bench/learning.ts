import { range, seeded, type Deck, type Random } from "@tilerace/engine";
import { mean } from "./figures.ts";
import { TUTORS, type Tutor } from "./learning/dealers.ts";
import { MODELS, type Model } from "./learning/forgetting.ts";
import { recallAfterTerm, type Timetable } from "./learning/pupil.ts";

/** The dealer was tuned on the seeds that `tune` gives, and the manual's figures are from the others. */
const SEEDS = range(5).map((index) => `${process.argv[3] === "tune" ? "tune" : "test"} ${index}`);
const PUPILS_PER_SEED = 12;
const DECK_SIZES = [30, 60, 120, 300];
const TIMETABLES: Timetable[] = [
  { weeks: 12, weekdays: [0, 2, 4], boardsPerDay: 3 },
  { weeks: 6, weekdays: [0, 3], boardsPerDay: 2 },
];
/** Dealing by need must win under each model, and lose no single case by more points than this. */
const MAX_LOSS = 1;
/** How the variance of ease is shared out. */
const VARIANCES = { pair: 0.5, pupil: 0.2, both: 0.3 };

function normal(variance: number, random: Random): number {
  return Math.sqrt(-2 * variance * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** A class's mean recall, in percent. A seed gives every dealer the same pairs and pupils. */
function recallOfClass(
  size: number,
  model: Model,
  timetable: Timetable,
  tutorFor: (deck: Deck) => Tutor,
  seed: string,
): number {
  const pairs = range(size).map((index) => ({ a: { text: `q${index}` }, b: { text: `a${index}` } }));
  const deck = { id: "deck", name: "Words", pairs };
  const random = seeded(seed);
  const pairEases = pairs.map(() => normal(VARIANCES.pair, random));
  const recalls = range(PUPILS_PER_SEED).map((pupil) => {
    const own = normal(VARIANCES.pupil, random);
    const eases = pairEases.map((ease) => ease + own + normal(VARIANCES.both, random));
    const traces = new Map(pairs.map((pair, index) => [pair, model(eases[index]!)]));
    return recallAfterTerm(deck, traces, tutorFor(deck), timetable, seeded(`${seed} ${pupil}`));
  });
  return 100 * mean(recalls);
}

function withSpread(values: number[]): string {
  const deviation = Math.sqrt(values.reduce((sum, each) => sum + (each - mean(values)) ** 2, 0) / (values.length - 1));
  return `${mean(values).toFixed(1)} ± ${deviation.toFixed(1)}`;
}

console.log("A simulation: the percentage of the deck that is recalled 30 days after the last board.");
console.log(`Each is the mean and standard deviation of ${SEEDS.length} classes of ${PUPILS_PER_SEED} pupils.`);
const gains: { model: string; points: number }[] = [];
for (const timetable of TIMETABLES) {
  const rows: Record<string, object> = {};
  for (const [name, model] of Object.entries(MODELS)) {
    for (const size of DECK_SIZES) {
      const columns = Object.entries(TUTORS).map(
        ([tutor, tutorFor]) =>
          [tutor, SEEDS.map((seed) => recallOfClass(size, model, timetable, tutorFor, seed))] as const,
      );
      const recalls = Object.fromEntries(columns);
      const gain = recalls["by need"]!.map((recall, seed) => recall - recalls["in rotation"]![seed]!);
      const cells = columns.map(([tutor, values]) => [tutor, withSpread(values)] as const);
      rows[`${name}, ${size} pairs`] = { ...Object.fromEntries(cells), "need less rotation": withSpread(gain) };
      gains.push({ model: name, points: mean(gain) });
    }
  }
  const { weeks, weekdays, boardsPerDay } = timetable;
  console.log(
    `\n${weeks * weekdays.length * boardsPerDay} boards: ${boardsPerDay} a day, ${weekdays.length} days a week, for ${weeks} weeks`,
  );
  console.table(rows);
}

for (const name of Object.keys(MODELS)) {
  const own = gains.filter(({ model }) => model === name).map(({ points }) => points);
  const wins = own.filter((points) => points > 0).length;
  console.log(
    `${name}: need beats rotation in ${wins} of ${own.length} cases, and by ${mean(own).toFixed(1)} points over all.`,
  );
  if (mean(own) <= 0 || Math.min(...own) < -MAX_LOSS) process.exitCode = 1;
}
