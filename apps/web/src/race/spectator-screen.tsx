import type { RaceView } from "@tilerace/client";
import { isDone, MODES, range, standingsOf, type Race } from "@tilerace/engine";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { uiOf } from "../games/games.ts";
import type { Mark } from "../games/marks.ts";
import { isSmall } from "../platform/media.ts";
import { reloadIfOutdated } from "../platform/release.ts";
import { Choice } from "../ui/fields.tsx";
import { MuteButton } from "../ui/top-bar.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { useSize } from "../ui/use-size.ts";
import { t } from "../platform/language/index.ts";
import { Board } from "./board.tsx";
import { columnsFor } from "./columns.ts";
import { RaceClock } from "./meters.tsx";
import { Place, placeToShow, resultText } from "./place.tsx";
import { colourIn, nameOf, RacerName } from "../ui/racer-name.tsx";
import { figureOf } from "./figure.ts";
import { Standings, TeamBars } from "./standings.tsx";
import { useCommentary } from "./use-commentary.ts";
import { useFlyAnimations } from "./use-fly-animations.ts";
import { useSteadyLeaders } from "./use-steady-leaders.ts";
import screenStyles from "./screen.module.css";
import metersStyles from "./meters.module.css";

interface SpectatorScreenProps {
  view: RaceView;
  race: Race;
  start: ComponentChildren;
  end?: ComponentChildren;
  /** Below the boards. */
  footer?: ComponentChildren;
  marksOf?: (seat: number) => Mark[] | undefined;
  /** Everyone on one track, and only the leaders' boards. */
  isProjected?: boolean;
}

/** The screen of someone who is watching: a few boards in full, and everyone in the standings. */
export function SpectatorScreen(props: SpectatorScreenProps): JSX.Element {
  const { view, race, start, end, footer, marksOf, isProjected = false } = props;
  const { game, rules } = race.setup;
  const { sharesBoard, decider } = MODES[rules.mode];
  const [following, follow] = useState<"all" | "leader" | number>("all");
  const standings = standingsOf(race);
  useCommentary(view, race, standings);
  const screen = useFlyAnimations(view, race);

  const places = sharesBoard || following !== "all" ? 1 : isSmall.value || isProjected ? 2 : 4;
  // A racer who is done came here to see the others.
  const others = standings.filter((standing) => standing.seat !== view.seat);
  // There is nothing to see on a finished board, so those still playing come first.
  if (following === "all")
    others.sort((a, b) => Number(isDone(race.racers[a.seat]!)) - Number(isDone(race.racers[b.seat]!)));
  const leaders = useSteadyLeaders(
    (others.length > 0 ? others : standings).map(({ seat }) => seat),
    places,
  );
  const shown = sharesBoard ? [0] : typeof following === "number" ? [following] : leaders;
  const canFollow = !sharesBoard && !isProjected && standings.length > 1;
  const { Aside } = uiOf(game);
  // Only a projector has a track, so a racer does not fetch its code. Until it has come, the standings stand in.
  const { Track } =
    useLoaded(async () => (isProjected ? reloadIfOutdated(import("./track.tsx")) : undefined), [isProjected]).value ??
    {};
  const area = useRef<HTMLDivElement>(null);
  const space = useSize(area);

  return (
    <main ref={screen} class={screenStyles.screen} data-screen="watch" data-projected={isProjected}>
      <h1 class="visually-hidden">{t(`game.${game}`)}</h1>
      <div class="top-bar">
        {start}
        <div class={metersStyles.meters}>
          <RaceClock view={view} race={race} />
        </div>
        {canFollow && (
          <Choice
            label={t("race.follow")}
            value={typeof following === "number" ? undefined : following}
            options={(["all", "leader"] as const).map((value) => ({ value, label: t(`race.following.${value}`) }))}
            onChange={follow}
          />
        )}
        <MuteButton />
        {end}
      </div>
      <div class={`stack ${screenStyles.side}`} data-part="side" tabIndex={canFollow ? undefined : 0}>
        {Aside && !isProjected && <Aside card={view.card} />}
        <TeamBars race={race} />
        {Track ? (
          <Track
            runners={standings.map((standing) => ({
              ...view.card.entrants[standing.seat]!,
              ...standing,
              id: standing.seat,
              place: placeToShow(view, race, standing),
              team: rules.teams ? race.setup.seats[standing.seat]!.team : undefined,
              colour: colourIn(race, view.card.entrants, standing.seat),
              figure: figureOf(race, standing),
              isDone: standing.time !== undefined,
            }))}
          />
        ) : (
          <Standings
            view={view}
            race={race}
            standings={standings}
            choice={{
              seats: canFollow ? range(standings.length) : [],
              chosen: typeof following === "number" ? following : undefined,
              onChoose: (seat) => follow(seat ?? "all"),
            }}
          />
        )}
      </div>
      <div
        ref={area}
        class={screenStyles.boards}
        style={{ "--columns": columnsFor(shown.length, race.setup.board, space) }}
      >
        {shown.map((seat) => {
          const entrant = view.card.entrants[seat]!;
          const standing = standings.find((each) => each.seat === seat)!;
          return (
            <div
              key={seat}
              class={screenStyles.watched}
              style={{ "--colour": colourIn(race, view.card.entrants, seat) }}
            >
              {!sharesBoard && (
                <p class={`row medium ${screenStyles.caption}`}>
                  <Place place={placeToShow(view, race, standing)} />
                  <RacerName entrant={entrant} />
                  <span class={`quiet ${screenStyles.figure}`}>
                    {standing.score > 0 &&
                      !(decider === "steps" && standing.time !== undefined) &&
                      `${t(decider === "steps" ? "slide.steps" : "race.points", { count: standing.score })} · `}
                    {figureOf(race, standing)}
                  </span>
                </p>
              )}
              <Board
                view={view}
                race={race}
                seat={seat}
                label={sharesBoard ? t("board.shared") : t("board.of", { name: nameOf(entrant) })}
                marks={marksOf?.(seat)}
              >
                {!sharesBoard && isDone(race.racers[seat]!) && (
                  <p class={`center ${screenStyles.result}`} data-part="board-result">
                    <b>{resultText(view, race, standing)}</b>
                  </p>
                )}
              </Board>
            </div>
          );
        })}
      </div>
      <div class={screenStyles.tools} data-part="tools">
        {footer}
      </div>
    </main>
  );
}
