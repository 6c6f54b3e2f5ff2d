import type { RaceView } from "@tilerace/client";
import { boardOf, MODES, PUZZLES, teamStandingsOf, type Race, type Standing } from "@tilerace/engine";
import { WifiOff } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { teamColour } from "../ui/colours.ts";
import { Emoji } from "../ui/emoji.tsx";
import { Miniature } from "../ui/miniature.tsx";
import { percent } from "../platform/language/formats.ts";
import { t } from "../platform/language/index.ts";
import { figureOf } from "./figure.ts";
import { Place, placeToShow } from "./place.tsx";
import { colourIn, RacerName, teamName } from "../ui/racer-name.tsx";
import styles from "./standings.module.css";

/** A rival this far along is about to finish. */
export const NEARLY_DONE = 0.88;

/** Picks the rows to show: the racer, their target, the leader, and their neighbours. Best first. */
export function nearest(standings: Standing[], seat: number, count: number, target?: number): Standing[] {
  const own = standings.findIndex((standing) => standing.seat === seat);
  const distance = (index: number): number => {
    if (standings[index]!.seat === target) return 0.3;
    return index === 0 && own !== 0 ? 0.5 : Math.abs(index - own + 0.1);
  };
  const chosen = standings
    .map((_, index) => index)
    .toSorted((a, b) => distance(a) - distance(b))
    .slice(0, count);
  return standings.filter((_, index) => chosen.includes(index));
}

interface StandingsProps {
  view: RaceView;
  race: Race;
  standings: Standing[];
  /** The seats that can be pressed, to follow or to aim at. A second press clears the choice. */
  choice?: { seats: number[]; chosen: number | undefined; onChoose: (seat: number | undefined) => void };
}

export function Standings({ view, race, standings, choice }: StandingsProps): JSX.Element {
  return (
    <ol class={styles.standings} data-part="standings" aria-label={t("race.standings")} data-count={standings.length}>
      {standings.map((standing) => {
        const { seat } = standing;
        const row = <Row view={view} race={race} standing={standing} />;
        const isClosing = standing.progress >= NEARLY_DONE && standing.time === undefined && !standing.gaveUp;
        return (
          <li
            key={seat}
            style={{ "--colour": colourIn(race, view.card.entrants, seat) }}
            data-seat={seat}
            data-own={seat === view.seat}
            data-closing={isClosing}
          >
            {choice?.seats.includes(seat) ? (
              <button
                type="button"
                class={styles.standing}
                aria-pressed={seat === choice.chosen}
                onClick={() => choice.onChoose(seat === choice.chosen ? undefined : seat)}
              >
                {row}
              </button>
            ) : (
              <div class={styles.standing}>{row}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Row({ view, race, standing }: { view: RaceView; race: Race; standing: Standing }): JSX.Element {
  const { game, rules, seats } = race.setup;
  const { seat, progress } = standing;
  const place = placeToShow(view, race, standing);
  const board = boardOf(race, seat);
  const miniature = useMemo(() => <Miniature size={board} filled={PUZZLES[game].miniature(board)} />, [board]);
  return (
    <>
      <Place place={place} />
      <span class={styles.who}>
        <RacerName entrant={view.card.entrants[seat]!} isMe={seat === view.seat} />
        {view.offline?.includes(seat) && <WifiOff role="img" aria-label={t("connection.offline")} />}
        {race.racers[seat]!.shielded && <Emoji name="shield" label={t("item.shield")} />}
        {race.racers[seat]!.extraPairs && <Emoji name="pairs" label={t("item.pairs")} />}
      </span>
      <span class={`quiet ${styles.figure}`} data-final={standing.gaveUp || standing.time !== undefined}>
        {rules.teams && <small>{teamName(seats[seat]!.team)} · </small>}
        {place === undefined && standing.time !== undefined && <small>{t("connection.finished")} · </small>}
        {figureOf(race, standing)}
      </span>
      <span class={styles.bar} style={{ "--share": progress }} />
      {!MODES[rules.mode].sharesBoard && miniature}
    </>
  );
}

export function TeamBars({ race }: { race: Race }): JSX.Element | null {
  if (!race.setup.rules.teams) return null;
  return (
    <ol class={styles.teamBars} aria-label={t("settings.teams")}>
      {teamStandingsOf(race).map(({ team, progress }) => (
        <li key={team} style={{ "--colour": teamColour(team) }}>
          <b>{teamName(team)}</b>
          <span class={styles.bar} style={{ "--share": progress }} />
          {percent(progress)}
        </li>
      ))}
    </ol>
  );
}
