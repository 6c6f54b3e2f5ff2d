import { FACE_COUNT, MOST_RACERS } from "@tilerace/engine";
import type { JSX } from "preact";
import { Avatar } from "../../controls/avatar.tsx";
import { t } from "../../language/index.ts";
import { RacerName, type Named } from "./racer-name.tsx";
import "../../styles/track.css";

/** In a crowd, so many have a lane, and the rest run in a pack below them. */
const LEADERS = 10;
const PACK_ROWS = 7;

export interface Runner extends Named {
  /** Stays the same all through the race. */
  id: number;
  colour: string;
  place: number;
  progress: number;
  figure: string;
  isDone: boolean;
}

/** Everyone on one track, best first. */
export function Track({ runners }: { runners: Runner[] }): JSX.Element {
  const inLanes = runners.length > MOST_RACERS ? LEADERS : runners.length;
  // They keep their order in the page, so that an overtake is seen to happen.
  const rows = runners.map((runner, row) => ({ ...runner, row })).toSorted((a, b) => a.id - b.id);
  return (
    <div class="track">
      <ol aria-label={t("race.standings")} style={{ "--lanes": inLanes }}>
        {rows
          .filter(({ row }) => row < inLanes)
          .map((runner) => (
            <li
              key={runner.id}
              data-seat={runner.id}
              data-done={runner.isDone}
              style={{ "--colour": runner.colour, "--row": runner.row, "--share": runner.progress }}
            >
              <b class="place">{runner.place}</b>
              <span class="lane">
                <RacerName entrant={runner} />
              </span>
              <span class="figure">{runner.figure}</span>
            </li>
          ))}
      </ol>
      {runners.length > inLanes && (
        <div class="pack" role="img" aria-label={t("room.more", { count: runners.length - inLanes })}>
          {rows
            .filter(({ row }) => row >= inLanes)
            .map(({ id, avatar, progress }) => (
              // Those who are level would hide one another, so each stands a little off.
              <i key={id} style={{ "--share": progress, "--row": (id % PACK_ROWS) / (PACK_ROWS - 1), "--off": id % 5 }}>
                <Avatar face={avatar || 1 + (id % FACE_COUNT)} />
              </i>
            ))}
          <b>+{runners.length - inLanes}</b>
        </div>
      )}
    </div>
  );
}
