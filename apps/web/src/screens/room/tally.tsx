import { teamSide } from "@tilerace/protocol";
import type { JSX } from "preact";
import { racerColour } from "../../controls/colours.ts";
import { Emoji } from "../../controls/emoji.tsx";
import { t } from "../../language/index.ts";
import { RacerName, teamName } from "../race/racer-name.tsx";
import { racersIn, type Room } from "./use-room.ts";

export function Wins({ count }: { count: number }): JSX.Element {
  return (
    <span class="wins">
      <Emoji name="trophy" label={t("room.wins")} />
      {count}
    </span>
  );
}

/** How a series stands, if the room is playing one. */
export function SeriesScore({ room }: { room: Room }): JSX.Element | null {
  const { settings, series } = room;
  if (settings.series === 0) return null;
  const racers = racersIn(room);
  const sides = new Map(
    racers.map((racer) =>
      settings.rules.teams ? [teamSide(racer.team), teamName(racer.team)] : [racer.id, racer.name],
    ),
  );
  const champion = sides.get(series.champion ?? "");
  const scored = [...sides].filter(([side]) => sides.size <= 4 || series.wins[side]);
  return (
    <div class="series">
      <b>
        {champion ? t("results.takesSeries", { name: champion }) : t("settings.firstTo", { count: settings.series })}
      </b>
      <ul class="chips">
        {scored.map(([side, name]) => (
          <li key={side}>
            <bdi>{name}</bdi> <b>{series.wins[side] ?? 0}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The wins of everyone in the room, over all its races. */
export function Tally({ room }: { room: Room }): JSX.Element {
  const racers = racersIn(room).toSorted((a, b) => b.wins - a.wins);
  return (
    <ul class="chips" aria-label={t("results.tally")}>
      {racers
        .filter((racer) => racer.wins > 0 || racers.length <= 4)
        .map((racer) => (
          <li key={racer.id} style={{ color: racerColour(racer.colour) }}>
            <RacerName entrant={racer} />
            <Wins count={racer.wins} />
          </li>
        ))}
    </ul>
  );
}
