import { groupedBy, range, type Mark, type Side } from "@tilerace/engine";
import { csvOf, type ContestReport } from "@tilerace/protocol";

const TEAMS = ["Red", "Blue", "Gold", "Violet"];
const WITHOUT_TIME = { idle: "no move", "gave-up": "gave up", absent: "absent", unopposed: "walkover" };

type Cell = string | number | undefined;

/** A header, and a row for each entrant. */
export function reportFileOf({ format, rounds, entrants, teams, missed }: ContestReport): string {
  const word = { challenge: "Board", arena: "Race" }[format as string] ?? "Round";
  const misses = groupedBy(
    missed.flatMap(({ pair, entrants: those }) => those.map((entrant) => ({ pair, entrant }))),
    ({ entrant }) => entrant,
  );
  const only = (isWanted: boolean, cell: Cell): Cell[] => (isWanted ? [cell] : []);

  const header = [
    "Place",
    "Name",
    ...only(teams.length > 0, "Team"),
    "Points",
    ...range(rounds).flatMap((round) =>
      ["place", "points", "seconds", "note"].map((column) => `${word} ${round + 1} ${column}`),
    ),
    ...only(missed.length > 0, "Missed pairs"),
  ];
  const rows = entrants.map(({ entrant, place, name, team, points, marks }) => {
    const byRound = new Map(marks.map((mark) => [mark.round, mark]));
    const pairs = misses.get(entrant)?.map(({ pair }) => `${textOf(pair.a)} = ${textOf(pair.b)}`);
    return [
      place,
      name,
      ...only(teams.length > 0, TEAMS[team ?? -1]),
      points,
      ...range(rounds).flatMap((round) => cellsOf(byRound.get(round))),
      ...only(missed.length > 0, pairs?.join("; ")),
    ];
  });
  return csvOf([header, ...rows]);
}

function cellsOf(mark: Mark | undefined): Cell[] {
  if (!mark) return [undefined, undefined, undefined, undefined];
  const { place, points, run } = mark;
  if (!run) return [undefined, points, undefined, "bye"];
  if (run.time !== undefined) return [place, points, run.time / 1000, run.isBySteps && `${run.score} steps`];
  const note = run.outcome === "played" ? `${Math.floor(run.progress * 100)}% done` : WITHOUT_TIME[run.outcome];
  return [run.outcome === "absent" ? undefined : place, points, undefined, note];
}

function textOf({ text }: Side): string {
  return text ?? "(picture)";
}
