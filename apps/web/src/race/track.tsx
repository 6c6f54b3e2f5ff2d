import { FACE_COUNT, MAX_RACERS } from "@tilerace/engine";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Avatar } from "../ui/avatar.tsx";
import { useSize } from "../ui/use-size.ts";
import { t } from "../platform/language/index.ts";
import { Place } from "./place.tsx";
import { RacerName, teamName, type Named } from "../ui/racer-name.tsx";
import { useSteadyLeaders } from "./use-steady-leaders.ts";
import styles from "./track.module.css";

/** In a large race this many leaders get a lane, and the rest share one strip below them. */
const LEADERS = 10;
const PACK_ROWS = 7;
const MEDALS = 3;

export interface Runner extends Named {
  /** Stays the same all through the race. */
  id: number;
  colour: string;
  team?: number;
  /** Undefined while the place is undecided. */
  place: number | undefined;
  progress: number;
  figure: string;
  isDone: boolean;
}

/** Everyone on one track. `runners` are best first, but each keeps their lane, where their friends can find them. */
export function Track({ runners }: { runners: Runner[] }): JSX.Element {
  const byId = new Map(runners.map((runner) => [runner.id, runner]));
  const inLanes = useSteadyLeaders([...byId.keys()], runners.length > MAX_RACERS ? LEADERS : runners.length);
  const pack = runners.filter(({ id }) => !inLanes.includes(id)).toSorted((a, b) => a.id - b.id);
  const lanes = useRef<HTMLOListElement>(null);
  const { height } = useSize(lanes);
  return (
    <div class={`stack grow ${styles.track}`}>
      <ol ref={lanes} aria-label={t("race.standings")} style={{ "--lanes": inLanes.length, "--height": `${height}px` }}>
        {inLanes.map((id) => (
          <Lane key={id} runner={byId.get(id)!} />
        ))}
      </ol>
      {pack.length > 0 && (
        <div class={styles.pack} role="img" aria-label={t("room.more", { count: pack.length })}>
          {pack.map(({ id, avatar, progress }) => (
            // Offset each avatar a little, or racers who are level would hide one another.
            <i
              key={id}
              style={{ "--share": progress, "--row": (id % PACK_ROWS) / (PACK_ROWS - 1), "--offset": id % 5 }}
            >
              <Avatar face={avatar || 1 + (id % FACE_COUNT)} />
            </i>
          ))}
          <b>+{pack.length}</b>
        </div>
      )}
    </div>
  );
}

function Lane({ runner }: { runner: Runner }): JSX.Element {
  const { id, colour, team, place, progress, figure, isDone } = runner;
  return (
    <li
      class="row"
      data-seat={id}
      data-done={isDone}
      data-leading={place !== undefined && place <= MEDALS && progress > 0}
      style={{ "--colour": colour, "--share": progress }}
    >
      {team !== undefined && <small class={styles.team}>{teamName(team)}</small>}
      <span class={styles.lane}>
        <RacerName class={styles.name} entrant={runner} />
        {isDone && place === undefined && <small class={styles.finished}>{t("connection.finished")}</small>}
      </span>
      <Place place={place} />
      <span class={`quiet ${styles.figure}`}>{figure}</span>
    </li>
  );
}
