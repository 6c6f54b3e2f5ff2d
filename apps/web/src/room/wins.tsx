import { everyoneIn, type ContestView } from "@tilerace/protocol";
import type { JSX } from "preact";
import { racerColour } from "../ui/colours.ts";
import { Emoji } from "../ui/emoji.tsx";
import { t } from "../platform/language/index.ts";
import { nameOf, RacerName, teamName } from "../ui/racer-name.tsx";
import { racersIn } from "./start-conditions.ts";
import type { Room } from "./use-room.ts";
import styles from "./wins.module.css";

export function Wins({ count }: { count: number }): JSX.Element {
  return (
    <span class={styles.wins}>
      <Emoji name="trophy" label={t("room.wins")} />
      {count}
    </span>
  );
}

/** Up to this many racers or teams are all listed. Beyond it, only those with wins are. */
const MAX_FULLY_LISTED = 4;

/** In the lobby: the series that the next race is part of, if the room is playing one. */
export function SeriesScore({ room: { settings, series, contest } }: { room: Room }): JSX.Element | null {
  if (settings.series === 0) return null;
  const hasBegun = Object.keys(series.wins).length > 0;
  return hasBegun ? <SeriesStandings {...contest} /> : <SeriesStandings rounds={settings.series} />;
}

/** The sides stay in one order, so that a score such as 1–2 reads the same way after each race. */
export function SeriesStandings({ rounds, phase, standings = [], teams = [] }: Partial<ContestView>): JSX.Element {
  const sides =
    teams.length > 0
      ? teams.map(({ team, points }) => ({ order: team, name: teamName(team), points }))
      : standings.map((each) => ({ order: Number(each.member), name: nameOf(each), points: each.points }));
  const [first, second] = sides;
  const hasChampion = phase === "over" && first && first.points > (second?.points ?? 0);
  return (
    <div class={`row wrap spread ${styles.series}`} data-part="series">
      <b>{hasChampion ? t("results.takesSeries", { name: first.name }) : t("settings.firstTo", { count: rounds })}</b>
      <ul class="chips">
        {sides
          .filter(({ points }) => points > 0 || sides.length <= MAX_FULLY_LISTED)
          .toSorted((a, b) => a.order - b.order)
          .map(({ order, name, points }) => (
            <li key={order}>
              <bdi>{name}</bdi> <b>{points}</b>
            </li>
          ))}
      </ul>
    </div>
  );
}

/** Everyone's wins, over all the room's races. */
export function WinsList({ room }: { room: Room }): JSX.Element {
  const racers = racersIn(room);
  const listed = everyoneIn(room)
    .filter((member) => member.wins > 0 || (racers.includes(member) && racers.length <= MAX_FULLY_LISTED))
    .toSorted((a, b) => b.wins - a.wins);
  return (
    <ul class="chips" aria-label={t("results.tally")}>
      {listed.map((member) => (
        <li key={member.id} style={{ color: racers.includes(member) ? racerColour(member.colour) : undefined }}>
          <RacerName entrant={member} />
          {room.departed.includes(member) && <small class="quiet">{t("room.hasLeft")}</small>}
          <Wins count={member.wins} />
        </li>
      ))}
    </ul>
  );
}
