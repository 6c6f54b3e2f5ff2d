import { range, seeded, type Random } from "@tilerace/engine";
import { groupBy, mean } from "./figures.ts";
import { TUTORS, type TutorName } from "./learning/dealers.ts";
import { MODELS } from "./learning/forgetting.ts";
import { recallAfterTerm, type Timetable } from "./learning/pupil.ts";
import { decksByWeek, SCENARIOS, studyBeforeTerm } from "./learning/scenarios.ts";

/** The manual's figures are from seeds that the dealer was not tuned on. To tune it, pass `tune`. */
const SEEDS = range(5).map((index) => `${process.argv[3] === "tune" ? "tune" : "test"} ${index}`);
const PUPILS_PER_SEED = 8;
const DECK_SIZES = [30, 60, 120, 300];
const TIMETABLES: Timetable[] = [
  { weeks: 12, weekdays: [0, 2, 4], boardsPerDay: 3 },
  { weeks: 6, weekdays: [0, 3], boardsPerDay: 2 },
];
/** A smaller difference, in points, is level. So is one within two standard errors. */
const MIN_DIFFERENCE = 0.5;
/** Dealing by need must win in each scenario under each model, and lose no single case by more points than this. */
const MAX_LOSS = 1;
/** How the variance of ease is shared out. */
const VARIANCES = { pair: 0.5, pupil: 0.2, both: 0.3 };
const TUTOR_NAMES = Object.keys(TUTORS) as TutorName[];

interface Case {
  scenario: string;
  model: string;
  timetable: Timetable;
  size: number;
}

/** For each dealer, the recall of each seed's class. */
type Recalls = Record<TutorName, number[]>;

function normal(variance: number, random: Random): number {
  return Math.sqrt(-2 * variance * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** A class's mean recall, in percent. A seed gives every dealer the same pairs and pupils. */
function recallOfClass({ scenario, model, timetable, size }: Case, tutor: TutorName, seed: string): number {
  const pairs = range(size).map((index) => ({ a: { text: `q${index}` }, b: { text: `a${index}` } }));
  const decks = decksByWeek({ id: "deck", name: "Words", pairs }, timetable.weeks, SCENARIOS[scenario]!);
  const random = seeded(seed);
  const pairEases = pairs.map(() => normal(VARIANCES.pair, random));
  const recalls = range(PUPILS_PER_SEED).map((pupil) => {
    const own = normal(VARIANCES.pupil, random);
    const eases = pairEases.map((ease) => ease + own + normal(VARIANCES.both, random));
    const traces = new Map(pairs.map((pair, index) => [pair, MODELS[model]!(eases[index]!)]));
    studyBeforeTerm(traces.values(), SCENARIOS[scenario]!, seeded(`known ${seed} ${pupil}`));
    return recallAfterTerm(decks, traces, TUTORS[tutor](), timetable, seeded(`${seed} ${pupil}`));
  });
  return 100 * mean(recalls);
}

/** Need less rotation, over these cases together. */
function compare(cases: Recalls[]): { gain: number; error: number; verdict: "won" | "level" | "lost" } {
  const gains = SEEDS.map((_, seed) => mean(cases.map((each) => each["by need"][seed]! - each["in rotation"][seed]!)));
  const gain = mean(gains);
  const error = Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / (gains.length - 1));
  if (Math.abs(gain) < Math.max(MIN_DIFFERENCE, 2 * error)) return { gain, error, verdict: "level" };
  return { gain, error, verdict: gain > 0 ? "won" : "lost" };
}

function recallOf(cases: Recalls[], tutor: TutorName): string {
  return mean(cases.flatMap((each) => each[tutor])).toFixed(1);
}

function rowOf(cases: Recalls[]): object {
  const { gain, error, verdict } = compare(cases);
  const cells = Object.fromEntries(TUTOR_NAMES.map((tutor) => [tutor, recallOf(cases, tutor)]));
  return { ...cells, "need less rotation": `${gain.toFixed(1)} ± ${error.toFixed(1)}`, verdict };
}

function tallyOf(cases: Recalls[]): string {
  const count = (verdict: string): number => cases.filter((each) => compare([each]).verdict === verdict).length;
  return `${count("won")} won, ${count("level")} level, ${count("lost")} lost`;
}

function nameOf({ timetable: { weeks, weekdays, boardsPerDay }, size }: Case): string {
  return `${weeks * weekdays.length * boardsPerDay} boards in ${weeks} weeks, ${size} pairs`;
}

console.log("A simulation: the percentage of the deck that is recalled 30 days after the last board.");
console.log(`Each is the mean of ${SEEDS.length} classes of ${PUPILS_PER_SEED} pupils, and ± is a standard error.`);
const cases = Object.keys(SCENARIOS).flatMap((scenario) =>
  Object.keys(MODELS).flatMap((model) =>
    TIMETABLES.flatMap((timetable) => DECK_SIZES.map((size): Case => ({ scenario, model, timetable, size }))),
  ),
);
const groups = new Map<string, Recalls[]>();
for (const [name, group] of groupBy(cases, ({ scenario, model }) => `${scenario}, ${model}`)) {
  const results = group.map((each) => {
    const columns = TUTOR_NAMES.map((tutor) => [tutor, SEEDS.map((seed) => recallOfClass(each, tutor, seed))]);
    return Object.fromEntries(columns) as Recalls;
  });
  groups.set(name, results);
  console.log(`\n${name}`);
  console.table(Object.fromEntries(group.map((each, index) => [nameOf(each), rowOf([results[index]!])])));
}

console.log("\nSummary");
console.table(Object.fromEntries([...groups].map(([name, own]) => [name, { ...rowOf(own), cases: tallyOf(own) }])));
const all = [...groups.values()].flat();
const worst = Math.min(...all.map((each) => compare([each]).gain));
const hasWon = [...groups.values()].every((own) => compare(own).verdict === "won") && worst >= -MAX_LOSS;
console.log(
  `A month later, pupils recall ${recallOf(all, "by need")}% when dealt by need, and ${recallOf(all, "in rotation")}% in rotation.`,
);
console.log(`Of ${all.length} cases: ${tallyOf(all)}. In the worst, the difference is ${worst.toFixed(1)} points.`);
console.log(hasWon ? "Dealing by need wins." : "Dealing by need does not win.");
if (!hasWon) process.exitCode = 1;
