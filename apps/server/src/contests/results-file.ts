import { accuracyOf, groupBy, range, type Mark } from "@tilerace/engine";
import { textOfPair, type Cell, type ContestResults } from "@tilerace/protocol";
import type { Sheet } from "../xlsx.ts";

const TEAMS = ["Red", "Blue", "Gold", "Violet"];
const WITHOUT_TIME = {
  idle: "no move",
  "gave-up": "gave up",
  "cut-short": "cut short",
  absent: "absent",
  unopposed: "walkover",
  carried: "carried over",
};

type Entrant = ContestResults["entrants"][number];

interface Column {
  title: string;
  cell: (entrant: Entrant) => Cell;
}

const HOMEWORK_COLUMNS: Column[] = [
  { title: "Status", cell: ({ homework }) => homework!.status.replace("-", " ") },
  { title: "Boards done", cell: ({ homework }) => homework!.boards },
  { title: "Correct", cell: ({ homework }) => homework!.correct },
  { title: "Mistakes", cell: ({ homework }) => homework!.mistakes },
  { title: "Accuracy %", cell: ({ homework }) => accuracyOf(homework!) },
  { title: "Tries", cell: ({ homework }) => homework!.tries ?? 1 },
];

/** A header, and a row for each entrant. */
export function resultsSheetOf(results: ContestResults): Sheet {
  const columns = columnsOf(results);
  const rows = [
    columns.map(({ title }) => title),
    ...results.entrants.map((entrant) => columns.map(({ cell }) => cell(entrant))),
  ];
  return { name: "Results", rows };
}

/** Scripts may read the columns by position, so a new one goes at the end. */
function columnsOf(results: ContestResults): Column[] {
  const { format, length, entrants, teams, missed, isUnranked } = results;
  const teamOf = ({ team }: Entrant): (typeof teams)[number] | undefined => teams.find((each) => each.team === team);
  const hasTeams = teams.length > 0;
  const columns: (Column | false)[] = [
    { title: "Place", cell: ({ place }) => (isUnranked ? undefined : place) },
    { title: "Name", cell: ({ name }) => name },
    hasTeams && { title: "Team", cell: ({ team }) => TEAMS[team ?? -1] },
    { title: "Points", cell: ({ points }) => (isUnranked ? undefined : points) },
    ...roundColumnsOf(results),
    missed.length > 0 && missedColumnOf(results),
    format === "challenge" && { title: "Boards played", cell: ({ races }) => `${races} of ${length}` },
    hasTeams && { title: "Team place", cell: (entrant) => teamOf(entrant)?.place },
    hasTeams && { title: "Team points", cell: (entrant) => teamOf(entrant)?.points },
    entrants.some(({ typedName }) => typedName) && { title: "Name typed", cell: ({ typedName }) => typedName },
    ...scoreColumnsOf(results),
    ...(format === "challenge" ? HOMEWORK_COLUMNS : []),
    format !== "challenge" &&
      results.class !== undefined && { title: "Absent", cell: ({ isAbsent }) => isAbsent && "absent" },
  ];
  return columns.filter((column) => column !== false);
}

function titleOf({ format }: ContestResults, round: number): string {
  return `${{ challenge: "Board", arena: "Race" }[format as string] ?? "Round"} ${round + 1}`;
}

/** For the rounds that the score decided. */
function scoreColumnsOf(results: ContestResults): Column[] {
  const marks = results.entrants.flatMap((entrant) => entrant.marks).filter(({ run }) => run?.isByScore);
  return [...new Set(marks.map(({ round }) => round))]
    .toSorted((a, b) => a - b)
    .map((round) => ({
      title: `${titleOf(results, round)} score`,
      cell: (entrant) => entrant.marks.find((mark) => mark.round === round)?.run?.score,
    }));
}

function roundColumnsOf(results: ContestResults): Column[] {
  const { rounds, entrants, isUnranked } = results;
  const shown = (mark: Mark): Cell[] =>
    isUnranked ? [undefined, undefined, ...cellsOf(mark).slice(2)] : cellsOf(mark);
  const cells = new Map(entrants.map((each) => [each, new Map(each.marks.map((mark) => [mark.round, shown(mark)]))]));
  return range(rounds).flatMap((round) =>
    ["place", "points", "seconds", "note"].map((name, index): Column => {
      return {
        title: `${titleOf(results, round)} ${name}`,
        cell: (entrant) => cells.get(entrant)!.get(round)?.[index],
      };
    }),
  );
}

function cellsOf({ place, points, run }: Mark): Cell[] {
  if (!run) return [undefined, points, undefined, "bye"];
  if (run.time !== undefined) return [place, points, run.time / 1000, run.isBySteps && `${run.score} steps`];
  const note = run.outcome === "played" ? `${Math.floor(run.progress * 100)}% done` : WITHOUT_TIME[run.outcome];
  return [run.outcome === "absent" || run.outcome === "carried" ? undefined : place, points, undefined, note];
}

function missedColumnOf({ missed }: ContestResults): Column {
  const misses = missed.flatMap(({ pair, entrants, mixUps = [] }) =>
    entrants.map((entrant) => {
      const others = mixUps.filter((mixUp) => mixUp.entrants.includes(entrant)).map((mixUp) => textOfPair(mixUp.pair));
      return {
        entrant,
        text: others.length > 0 ? `${textOfPair(pair)} (confused with ${others.join(", ")})` : textOfPair(pair),
      };
    }),
  );
  const byEntrant = groupBy(misses, ({ entrant }) => entrant);
  return {
    title: "Missed pairs",
    cell: ({ entrant }) =>
      byEntrant
        .get(entrant)
        ?.map(({ text }) => text)
        .join("; "),
  };
}
