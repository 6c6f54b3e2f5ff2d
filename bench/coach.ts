import {
  diagnose,
  LINK_KINDS,
  range,
  skillOf,
  STRENGTHS,
  thinkNow,
  type Diagnosis,
  type LinkKind,
  type LinkSettings,
} from "@tilerace/engine";
import {
  simulateSearches,
  UNLIKE_BOTS,
  withBlindSpot,
  type SimulatedPlayer,
} from "../packages/engine/src/testing/link-players.ts";

const RACES = [5, 10, 20, 30];
const PLAYERS_PER_ROW = 100;
/** The coach was tuned on seeds that start with "tune", and its tests use "test". */
const SEED = "held out";

interface Row {
  name: string;
  player: SimulatedPlayer;
  planted?: LinkKind;
  skill?: number;
  board?: Partial<LinkSettings>;
}

/** For each number of races, every player's diagnosis. */
function diagnosesOf({ name, player, skill = 0.5, board }: Row): Diagnosis[][] {
  const byPlayer = range(PLAYERS_PER_ROW).map((index) => {
    const races = range(RACES.at(-1)!).map((race) =>
      simulateSearches(player, skill, `${SEED} ${name} ${index} ${race}`, board),
    );
    return RACES.map((count) => thinkNow(diagnose(races.slice(0, count))));
  });
  return RACES.map((_, column) => byPlayer.map((diagnoses) => diagnoses[column]!));
}

function cellOf(diagnoses: Diagnosis[], planted?: LinkKind): string {
  if (diagnoses.every(({ hasMovesEnough }) => !hasMovesEnough)) return "silent";
  const named = diagnoses.flatMap(({ blindSpot }) => blindSpot?.kind ?? []);
  const share = (count: number): string => `${Math.round((100 * count) / diagnoses.length)}%`;
  const hits = named.filter((kind) => kind === planted).length;
  return planted ? `${share(hits)} (${share(named.length - hits)})` : share(named.length);
}

function printTable(title: string, rows: Row[]): void {
  const print = (name: string, cells: string[]): void =>
    console.log(name.padEnd(38) + cells.map((cell) => cell.padStart(12)).join(""));
  console.log(`\n${title}`);
  print(
    "",
    RACES.map((count) => `${count} races`),
  );
  for (const row of rows)
    print(
      row.name,
      diagnosesOf(row).map((diagnoses) => cellOf(diagnoses, row.planted)),
    );
}

function plantedRows(factor: number, name: string, row: Partial<Row> = {}): Row[] {
  return LINK_KINDS.map((kind) => ({
    ...row,
    name: `${kind} ×${factor}, ${name}`,
    player: withBlindSpot(kind, factor, row.player),
    planted: kind,
  }));
}

console.log(`${PLAYERS_PER_ROW} simulated players a row, on the classic board unless the row names another.`);
printTable("Hits: the planted kind is named (in brackets, another kind is)", [
  ...STRENGTHS.flatMap((strength) => plantedRows(3, strength, { skill: skillOf(strength) })),
  ...plantedRows(2, "middling"),
  ...plantedRows(3, "noisy times and stalls", { player: UNLIKE_BOTS["noisy times and stalls"] }),
]);
printTable("False alarms: a kind is named, and none was planted", [
  ...STRENGTHS.map((strength) => ({ name: strength, player: {}, skill: skillOf(strength) })),
  ...Object.entries(UNLIKE_BOTS).map(([name, player]) => ({ name, player })),
  { name: "a heart, with gravity", player: {}, board: { shape: "heart", gravity: "down" } },
]);
