import type { RaceView } from "@tilerace/client";
import { boardOf, isDone, MODES, PUZZLES, type Race, type Situation, type Standing } from "@tilerace/engine";
import { WifiOff } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Mark } from "../../games/marks.ts";
import { clockTime } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { racerColour } from "../../ui/colours.ts";
import { Emoji } from "../../ui/emoji.tsx";
import { colourIn, nameOf, RacerName } from "../../ui/racer-name.tsx";
import { Board } from "../board.tsx";
import { figureOf } from "../figure.ts";
import { Place, placeToShow, resultText } from "../place.tsx";
import { leftText } from "./words.ts";
import screenStyles from "../screen.module.css";
import styles from "./picture.module.css";

/** More rings than this would hide the board. */
const MAX_PAIRS_SHOWN = 4;

/** The race at the moment that the picture shows. */
export interface Moment {
  view: RaceView;
  race: Race;
  situation: Situation;
  standings: Standing[];
  /** There if the viewer may choose boards. */
  choice?: { chosen: number[]; toggle: (seat: number) => void };
}

type RacerProps = Moment & { seat: number };

/** A racer's name and progress. It is a button if the viewer may choose their board. */
export function RacerRow(props: RacerProps & { class?: string; children: ComponentChildren }): JSX.Element {
  const { view, race, standings, choice, seat, children } = props;
  const standing = standings.find((each) => each.seat === seat)!;
  const attributes = {
    class: props.class,
    "data-part": "plate",
    "data-seat": seat,
    style: { "--colour": colourIn(race, view.card.entrants, seat), "--share": standing.progress },
  };
  const content = (
    <>
      {race.racers.length > 1 && <Place place={placeToShow(view, race, standing)} />}
      <RacerName entrant={view.card.entrants[seat]!} />
      {view.offline?.includes(seat) && <WifiOff role="img" aria-label={t("connection.offline")} />}
      {children}
    </>
  );
  if (!choice) return <div {...attributes}>{content}</div>;
  return (
    <button {...attributes} aria-pressed={choice.chosen.includes(seat)} onClick={() => choice.toggle(seat)}>
      {content}
    </button>
  );
}

/** Whether the work that they have left is what there is to tell. Where points decide, the points are. */
export function isPlaying({ racers, setup }: Race, seat: number): boolean {
  return !isDone(racers[seat]!) && MODES[setup.rules.mode].decider !== "score";
}

/** Above a racer's board. */
export function Plate(props: RacerProps): JSX.Element {
  const { view, race, situation, standings, seat } = props;
  const standing = standings.find((each) => each.seat === seat)!;
  const { decider } = MODES[race.setup.rules.mode];
  const stuckFor = situation.stuckFor[seat]!;
  const isOffline = view.offline?.includes(seat);
  const steps = decider === "steps" ? `${t("picture.stepsTaken", { count: standing.score })} · ` : "";
  return (
    <RacerRow {...props} class={styles.plate}>
      {stuckFor > 0 && (
        <b class={styles.stuck} data-part="stuck">
          {isOffline ? (
            t("connection.offline")
          ) : (
            <>
              <Emoji name="think" /> {t("picture.stuck", { time: clockTime(stuckFor) })}
            </>
          )}
        </b>
      )}
      <span class={styles.figure}>
        {isPlaying(race, seat) ? steps + leftText(race, situation.left[seat]!) : figureOf(race, standing)}
      </span>
    </RacerRow>
  );
}

export function ShownBoard(props: RacerProps & { marks?: Mark[]; showsPairs: boolean }): JSX.Element {
  const { view, race, standings, seat, marks, showsPairs } = props;
  const { game, rules } = race.setup;
  const { sharesBoard } = MODES[rules.mode];
  const board = boardOf(race, seat);
  const missed = useMemo(() => {
    if (!showsPairs) return undefined;
    const moves = PUZZLES[game].legalMoves(board).map((move) => PUZZLES[game].tilesOf(board, move));
    return marksOn(withoutOverlaps(moves).slice(0, MAX_PAIRS_SHOWN));
  }, [showsPairs, board]);

  const label = sharesBoard ? t("board.shared") : t("board.of", { name: nameOf(view.card.entrants[seat]!) });
  return (
    <Board view={view} race={race} seat={seat} label={label} marks={marks ?? missed}>
      {!sharesBoard && isDone(race.racers[seat]!) && (
        <p class={`center ${screenStyles.result}`} data-part="board-result">
          <b>
            {resultText(
              view,
              race,
              standings.find((each) => each.seat === seat)!,
            )}
          </b>
        </p>
      )}
    </Board>
  );
}

/** A tile has one ring, so a second move with the same tile would leave its partner ringed alone. */
function withoutOverlaps(moves: number[][]): number[][] {
  const kept: number[][] = [];
  for (const tiles of moves) if (!kept.flat().some((tile) => tiles.includes(tile))) kept.push(tiles);
  return kept;
}

/** A ring of its own colour round the tiles of each move. */
export function marksOn(moves: number[][]): Mark[] {
  return moves.flatMap((tiles, index) => tiles.map((tile) => ({ tile, kind: "hinted", colour: racerColour(index) })));
}
