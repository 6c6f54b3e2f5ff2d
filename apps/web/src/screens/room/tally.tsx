import { range } from "@tilerace/engine";
import { everyoneIn, TEAM_COUNT, teamSide } from "@tilerace/protocol";
import type { JSX } from "preact";
import { racerColour } from "../../controls/colours.ts";
import { Emoji } from "../../controls/emoji.tsx";
import { t } from "../../language/index.ts";
import { nameOf, RacerName, teamName } from "../race/racer-name.tsx";
import { racersIn } from "./next-race.ts";
import type { Room } from "./use-room.ts";

export function Wins({ count }: { count: number }): JSX.Element {
  return (
    <span class="wins">
      <Emoji name="trophy" label={t("room.wins")} />
      {count}
    </span>
  );
}

/** Up to this many sides are all listed. Of more, only those with wins are. */
const SMALL_FIELD = 4;

/** How a series stands, if the room is playing one. */
export function SeriesScore({ room }: { room: Room }): JSX.Element | null {
  const { settings, series } = room;
  if (settings.series === 0) return null;

  const { teams } = settings.rules;
  const sides = teams
    ? range(TEAM_COUNT).map((team) => ({ side: teamSide(team), name: teamName(team) }))
    : everyoneIn(room).map((member) => ({ side: member.id, name: nameOf(member) }));
  const seated = new Set(racersIn(room).map((racer) => (teams ? teamSide(racer.team) : racer.id)));
  const listed = sides.filter(({ side }) => series.wins[side] || (seated.has(side) && seated.size <= SMALL_FIELD));
  const champion = sides.find(({ side }) => side === series.champion);
  return (
    <div class="series">
      <b>
        {champion
          ? t("results.takesSeries", { name: champion.name })
          : t("settings.firstTo", { count: settings.series })}
      </b>
      <ul class="chips">
        {listed.map(({ side, name }) => (
          <li key={side}>
            <bdi>{name}</bdi> <b>{series.wins[side] ?? 0}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Everyone's wins, over all the room's races. */
export function Tally({ room }: { room: Room }): JSX.Element {
  const racers = racersIn(room);
  const listed = everyoneIn(room)
    .filter((member) => member.wins > 0 || (racers.includes(member) && racers.length <= SMALL_FIELD))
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
