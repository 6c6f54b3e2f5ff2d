import type { RaceView } from "@tilerace/client";
import { MODES, standingsOf, teamStandingsOf, winnersOf, type Race } from "@tilerace/engine";
import type { JSX } from "preact";
import { GAME_UIS } from "../../games/games.ts";
import { teamColour } from "../../ui/colours.ts";
import { Emoji } from "../../ui/emoji.tsx";
import { clockTime, percent } from "../../platform/language/formats.ts";
import { t } from "../../platform/language/index.ts";
import { figureOf, finishText } from "../figure.ts";
import { statisticOf } from "../statistics.ts";
import { colourIn, nameOf, RacerName, teamName } from "../../ui/racer-name.tsx";
import styles from "./results-table.module.css";

const MEDALS = ["gold", "silver", "bronze"];

/** A race as seen from one seat, or by a spectator. */
export type Viewpoint = Pick<RaceView, "race" | "card" | "seat">;

export function verdictOf({ race, card, seat }: Viewpoint): string {
  const winners = winnersOf(race);
  const [winner] = winners;
  if (race.racers.length === 1)
    return t(race.racers[0]!.finishedAt === undefined ? "results.unfinished" : "results.cleared");
  if (winner === undefined)
    return t(race.racers.some(({ gaveUp, steps }) => !gaveUp && steps > 0) ? "results.level" : "results.tie");
  if (race.setup.rules.teams) return t("results.wins", { name: teamName(race.setup.seats[winner]!.team) });
  return winner === seat ? t("results.youWin") : t("results.wins", { name: nameOf(card.entrants[winner]!) });
}

interface ResultsTableProps {
  view: RaceView;
  race: Race;
  /** By seat, the address that a racer's name leads to. */
  profiles?: (string | undefined)[];
}

export function ResultsTable({ view, race, profiles = [] }: ResultsTableProps): JSX.Element {
  const { game, rules } = race.setup;
  const { sharesBoard, decider } = MODES[rules.mode];
  // The figure that decides comes first. On a shared board all stop at once, so a time would say nothing.
  const breaksTiesByTime = decider === "steps";
  // Points that decide nothing are left out: a loser often has more of them.
  const statistics = GAME_UIS[game].statistics.filter((statistic) => statistic !== decider && statistic !== "score");
  const hasPlaces = race.racers.length > 2 || (race.racers.length === 2 && race.racers.some(({ gaveUp }) => !gaveUp));
  const aids = (["hints", "shuffles"] as const).filter((aid) => rules[aid] > 0);
  return (
    <>
      {rules.teams && (
        <ol class="chips">
          {teamStandingsOf(race).map(({ team, place, progress, time, steps }) => (
            <li key={team} style={{ color: teamColour(team) }}>
              {place}. {teamName(team)} · {percent(progress)} · {finishText(time, steps)}
            </li>
          ))}
        </ol>
      )}
      <div class="scrollable" tabIndex={0}>
        <table class={`list ${styles.table}`}>
          <thead>
            <tr>
              {hasPlaces && <th>{t("statistic.place")}</th>}
              <th class="name">{t("statistic.racer")}</th>
              {([decider, ...(breaksTiesByTime ? (["time"] as const) : []), ...statistics, ...aids] as const).map(
                (column) => (
                  <th key={column}>{t(`statistic.${column}`)}</th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {standingsOf(race).map((standing) => {
              const { seat, place, time, progress, score, gaveUp } = standing;
              const racer = race.racers[seat]!;
              if (racer.isRemoved) return null;
              const medal = gaveUp || progress === 0 ? undefined : MEDALS[place - 1];
              const name = (
                <RacerName class={styles.racer} entrant={view.card.entrants[seat]!} isMe={seat === view.seat} />
              );
              return (
                <tr key={seat} data-own={seat === view.seat}>
                  {hasPlaces && <td>{medal ? <Emoji name={medal} label={String(place)} /> : place}</td>}
                  <th scope="row" class="name" style={{ color: colourIn(race, view.card.entrants, seat) }}>
                    {profiles[seat] ? <a href={profiles[seat]}>{name}</a> : name}
                  </th>
                  <td class={gaveUp || (!sharesBoard && time === undefined) ? "quiet" : undefined}>
                    {sharesBoard && !gaveUp ? score : figureOf(race, standing)}
                  </td>
                  {breaksTiesByTime && <td>{time === undefined ? "–" : clockTime(time, 2)}</td>}
                  {statistics.map((statistic) => (
                    <td key={statistic}>{statisticOf(statistic, race, seat)}</td>
                  ))}
                  {aids.map((aid) => (
                    <td key={aid}>{racer[`${aid}Used`]}</td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </>
  );
}
