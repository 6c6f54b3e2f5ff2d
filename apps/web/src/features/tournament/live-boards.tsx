import type { LiveRace } from "@tilerace/client";
import { groupBy } from "@tilerace/engine";
import type { Lane, TournamentView } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../platform/language/index.ts";
import { Board } from "../../race/board.tsx";
import { figureIn } from "../../race/figure.ts";
import { nameOf, RacerName } from "../../ui/racer-name.tsx";
import type { Runner } from "../../race/track.tsx";
import { useRace } from "../../race/use-race.ts";
import { useSteadyLeaders } from "../../race/use-steady-leaders.ts";
import { useRoom } from "../../room/use-room.ts";
import { colourOf } from "./standings.tsx";
import screenStyles from "../../race/screen.module.css";
import tournamentStyles from "./tournament.module.css";
import standingsStyles from "./standings.module.css";

const BOARDS = 2;

export type LaneRunner = Runner & Pick<Lane, "room" | "seat">;

/** Everyone who is racing, best first. */
export function runnersOf({ lanes = [], standings, settings }: TournamentView): LaneRunner[] {
  const entrants = new Map(standings.map((each) => [each.entrant, each]));
  return lanes.map(({ entrant, room, seat, place, progress, score, time, gaveUp, isPending }) => {
    const { name = "", avatar, team } = entrants.get(entrant) ?? {};
    const figure = figureIn(settings?.rules.mode ?? "race", { gaveUp, time, progress, score });
    const colour = colourOf({ entrant, team });
    const isDone = time !== undefined;
    const racer = { id: entrant, room, seat, name, avatar, colour, team };
    return { ...racer, place: isPending ? undefined : place, progress, figure, isDone };
  });
}

interface LiveBoardsProps {
  tournament: TournamentView;
  /** Receives the first board's race, for its clock and its music. */
  onRace?: (view: LiveRace | undefined) => void;
}

/** The boards of a round's leaders, or of the duel with the best-placed entrant. It watches their rooms, as anyone may. */
export function LiveBoards({ tournament, onRace }: LiveBoardsProps): JSX.Element {
  const runners = runnersOf(tournament);
  // There is nothing to see on a finished board, so those still playing come first.
  const playing = runners.toSorted((a, b) => Number(a.isDone) - Number(b.isDone));
  const leaders = useSteadyLeaders(
    playing.map(({ id }) => id),
    BOARDS,
  );

  // A duel is watched to its end.
  const duel = useRef<string | undefined>(undefined);
  const rooms = new Map(runners.map(({ id, room }) => [id, room]));
  if (!runners.some(({ room }) => room === duel.current))
    duel.current = tournament.standings.map(({ entrant }) => rooms.get(entrant)).find(Boolean);

  const shown =
    tournament.format === "rounds"
      ? leaders.map((leader) => runners.find(({ id }) => id === leader)!)
      : runners.filter(({ room }) => room === duel.current).toSorted((a, b) => a.seat - b.seat);
  return (
    <div class={`${screenStyles.boards} ${tournamentStyles.liveBoards}`}>
      {shown.length === 0 && <p class={`highlight ${standingsStyles.winner}`}>{t("tournament.awaitRace")}</p>}
      {[...groupBy(shown, ({ room }) => room)].map(([room, those], index) => (
        <RoomBoards key={room} code={room} runners={those} onRace={index === 0 ? onRace : undefined} />
      ))}
    </div>
  );
}

function RoomBoards({
  code,
  runners,
  onRace,
}: Pick<LiveBoardsProps, "onRace"> & { code: string; runners: LaneRunner[] }): JSX.Element {
  const { player } = useRoom(code, true);
  const view = player.countdown ? undefined : player.race;
  useEffect(() => {
    if (!view || !onRace) return undefined;
    onRace(view);
    return () => onRace(undefined);
  }, [view, onRace]);
  return (
    <>
      {runners.map((runner) => (
        <div key={runner.seat} class={screenStyles.watched} style={{ "--colour": runner.colour }}>
          <p class={`row medium ${screenStyles.caption}`}>
            <RacerName entrant={runner} />
            <span class={`quiet ${screenStyles.figure}`}>{runner.figure}</span>
          </p>
          {view && <LiveBoard view={view} runner={runner} />}
        </div>
      ))}
    </>
  );
}

function LiveBoard({ view, runner }: { view: LiveRace; runner: LaneRunner }): JSX.Element {
  const race = useRace(view);
  return <Board view={view} race={race} seat={runner.seat} label={t("board.of", { name: nameOf(runner) })} />;
}
