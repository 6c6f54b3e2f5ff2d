import type { Broadcast } from "@tilerace/client";
import type { Scoreboard } from "@tilerace/protocol";
import type { JSX } from "preact";
import { Bracket } from "../room/results/bracket.tsx";
import { ContestTable } from "../room/results/contest-table.tsx";

export function scoreboardOf(broadcast: Broadcast): Scoreboard | undefined {
  const { scoreboard } = broadcast.programme ?? {};
  return (
    scoreboard && {
      ...scoreboard,
      standings: scoreboard.standings.map((row) => ({ avatar: 0, ...broadcast.named(row) })),
    }
  );
}

/** Where a contest stands: a knockout's bracket, or else the points. */
export function Standings({ scoreboard }: { scoreboard: Scoreboard }): JSX.Element {
  const { bracket, standings, rounds } = scoreboard;
  if (!bracket) return <ContestTable contest={scoreboard} />;
  const entrants = standings.map((row) => ({ ...row, entrant: Number(row.member) }));
  return <Bracket bracket={bracket} standings={entrants} rounds={rounds} />;
}
