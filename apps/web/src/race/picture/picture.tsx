import type { RaceView } from "@tilerace/client";
import {
  boardsShown,
  Director,
  MODES,
  standingsOf,
  type Millis,
  type Situation,
  type Size,
  type Story,
} from "@tilerace/engine";
import type { RaceCard } from "@tilerace/protocol";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { uiOf } from "../../games/games.ts";
import type { Mark } from "../../games/marks.ts";
import { t } from "../../platform/language/index.ts";
import { playSound } from "../../platform/sound.ts";
import { colourIn, nameOf } from "../../ui/racer-name.tsx";
import { announce } from "../../ui/toasts.tsx";
import { useSize } from "../../ui/use-size.ts";
import { usePolled } from "../../ui/use-time.ts";
import { matchPointText } from "../match-point.ts";
import { RaceClock } from "../meters.tsx";
import { placeToShow } from "../place.tsx";
import { columnsFor } from "../columns.ts";
import { useRace } from "../use-race.ts";
import { ChanceBar, ChanceGraph } from "./chances.tsx";
import { Field } from "./field.tsx";
import { Plate, ShownBoard } from "./racer.tsx";
import { Scoreline } from "./scoreline.tsx";
import { goalText, headlineOf, type Line } from "./words.ts";
import styles from "./picture.module.css";

/** A viewer or a commentator can choose this many boards. */
const MAX_CHOSEN = 2;
/** In CSS pixels. Below this, four boards would be too small to follow. */
const LARGE_SCREEN = 640;
/** The words and the figures are worked out again this often, and at every move. */
const REFRESH: Millis = 250;
const CAPTION_TIME: Millis = 3500;

export interface PictureProps {
  view: RaceView;
  /** The view's own. Pass it where a name can change, so that a still picture is drawn again. */
  card?: RaceCard;
  story: Story;
  /** The boards that a viewer or the commentator has chosen. With none, the director chooses. */
  seats?: number[];
  /** Lets the viewer choose boards by pressing a racer. */
  onChoose?: (seats: number[]) => void;
  showsPairs?: boolean;
  marksOf?: (seat: number) => Mark[] | undefined;
  hasSound?: boolean;
  /** Stands in for the graph of the chances. */
  graph?: ComponentChildren;
}

/** A race for an audience: who is winning and by how much, the boards, and each racer's chance. It fills a `Screen`. */
export function Picture(props: PictureProps): JSX.Element {
  const { view, story, seats = [], onChoose, showsPairs = false, marksOf, hasSound = false, graph } = props;
  const race = useRace(view);
  const { card = view.card } = props;
  usePolled(() => Math.floor(view.now() / REFRESH));
  const now = Math.max(view.now(), race.at);
  const situation = story.at(now);
  const standings = standingsOf(race);
  const area = useRef<HTMLDivElement>(null);
  const space = useSize(area);
  const boards = boardsShown(race.racers.length, space.width >= LARGE_SCREEN && space.height >= LARGE_SCREEN / 2);
  const director = useMemo(() => new Director(story, boards), [story, boards]);

  const { sharesBoard } = MODES[race.setup.rules.mode];
  const isField = race.racers.length > 2;
  const chosen = seats.filter((seat) => seat < race.racers.length);
  const usual = isField ? director.shotAt(now).slice(0, sharesBoard ? 2 : undefined) : [...race.racers.keys()];
  const shown = chosen.length > 0 && !sharesBoard ? chosen : usual;
  // A duel keeps its sides, whichever racer was pressed first.
  const toggle = (seat: number): void => {
    const next = chosen.includes(seat) ? chosen.filter((each) => each !== seat) : [...chosen, seat];
    onChoose!(isField ? next.slice(-MAX_CHOSEN) : next.length === 1 ? next : []);
  };
  const choice = onChoose && !sharesBoard && race.racers.length > 1 ? { chosen, toggle } : undefined;

  const isPending = placeToShow(view, race, standings[0]!) === undefined;
  const headline = headlineOf(race, card, situation, isPending);
  const boardSeats = sharesBoard ? [shown] : shown.map((seat) => [seat]);
  const isRinged = (those: number[]): boolean =>
    showsPairs && uiOf(race.setup.game).showsMissedMoves && isStuck(situation, those);
  const news = useLeadChange(view, story, now, situation.lead?.seat, hasSound);
  const stakes = [!race.ended && matchPointText(card), boardSeats.some(isRinged) ? t("picture.rings") : goalText(race)];
  const caption = news ?? { text: stakes.filter(Boolean).join(" · ") };
  const columns = columnsOf(boardSeats.length, race.setup.board, space);
  const common = { view, race, situation, standings, choice };

  return (
    <div class={styles.picture} data-part="picture" data-field={isField}>
      <Scoreline card={card} race={race}>
        <RaceClock view={view} race={race} />
      </Scoreline>
      <div class={styles.story}>
        <p class={`ellipsis ${styles.headline}`} style={{ color: headline.colour }} data-part="headline">
          {headline.text}
        </p>
        <p
          key={caption.text}
          class={`ellipsis ${styles.caption}`}
          style={{ color: caption.colour }}
          data-part="caption"
        >
          {caption.text}
        </p>
      </div>
      <div ref={area} class={styles.boards} style={{ "--columns": columns }} data-columns={columns}>
        {boardSeats.map((those) => (
          <section key={sharesBoard || those[0]} class={styles.side} data-stuck={isStuck(situation, those)}>
            <div class={styles.plates}>
              {those.map((seat) => (
                <Plate key={seat} {...common} seat={seat} />
              ))}
            </div>
            <ShownBoard {...common} seat={those[0]!} marks={marksOf?.(those[0]!)} showsPairs={isRinged(those)} />
          </section>
        ))}
      </div>
      {isField && <Field {...common} shown={sharesBoard ? [] : shown} />}
      {race.racers.length > 1 && (
        <div class={styles.chances}>
          <ChanceBar race={race} card={card} chances={situation.chances} />
          {graph === undefined ? <ChanceGraph story={story} card={card} until={now} /> : graph}
        </div>
      )}
    </div>
  );
}

function isStuck({ stuckFor }: Situation, seats: number[]): boolean {
  return seats.every((seat) => stuckFor[seat]! > 0);
}

/** A wide screen always has a duel's two sides left and right, under their names. */
function columnsOf(count: number, board: Size, space: Size): number {
  if (count <= 2 && space.width > 1.3 * space.height) return count;
  const columns = columnsFor(count, board, space);
  return count % columns === 0 ? columns : count;
}

/** Tells of a change of lead, for a few seconds. */
function useLeadChange(
  view: RaceView,
  story: Story,
  now: Millis,
  leader: number | undefined,
  hasSound: boolean,
): Line | undefined {
  const { race, card } = view;
  const change = story.leads.findLast(({ at }, index) => index > 0 && at <= now && now < at + CAPTION_TIME);
  const news = change?.seat === leader && !race.ended && !race.setup.rules.teams ? change : undefined;
  const text = news && t("race.leads", { name: nameOf(card.entrants[news.seat]!) });
  useEffect(() => {
    if (!text) return;
    announce(text);
    if (hasSound) playSound("lead");
  }, [news]);
  return text ? { text, colour: colourIn(race, card.entrants, news.seat) } : undefined;
}
