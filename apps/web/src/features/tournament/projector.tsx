import type { LiveRace } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { playSound } from "../../platform/sound.ts";
import { reloadIfOutdated } from "../../platform/release.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { toast } from "../../ui/toasts.tsx";
import { MuteButton } from "../../ui/top-bar.tsx";
import { useTitle } from "../../ui/use-title.ts";
import { t } from "../../platform/language/index.ts";
import { RaceClock } from "../../race/meters.tsx";
import { nameOf, RacerName } from "../../ui/racer-name.tsx";
import { Track, type Runner } from "../../race/track.tsx";
import { useMusic } from "../../race/use-music.ts";
import { useRace } from "../../race/use-race.ts";
import { PauseScreen } from "../../room/countdown.tsx";
import { JoinPoster } from "../../room/projected-lobby.tsx";
import { describeSettings } from "../../room/describe-settings.ts";
import { Bracket } from "../../room/results/bracket.tsx";
import { Attendance, CardPoster } from "./class-entry.tsx";
import { describeHomework, dueStatus } from "./homework/status-text.ts";
import { LiveBoards, runnersOf } from "./live-boards.tsx";
import { colourOf, EntrantList, Winners } from "./standings.tsx";
import type { Tournament } from "./use-tournament.ts";
import { countText, stageText, titleOf } from "./status-text.ts";
import { TeamPointsList } from "../../race/results/team-points.tsx";
import { useTimeout } from "../../ui/use-time.ts";
import { RoomCode } from "../../room/room-code.tsx";
import projectorStyles from "../../room/projector.module.css";
import countdownStyles from "../../room/countdown.module.css";
import screenStyles from "../../race/screen.module.css";
import styles from "./projector.module.css";
import standingsStyles from "./standings.module.css";

const MAX_ARRIVALS = 48;
const MAX_ROWS = 10;
/** A lead is announced once it has lasted over two polls. */
const LEAD_ANNOUNCE_DELAY: Millis = 1500;

/** A tournament on the large screen. Nobody scrolls it, and nobody need touch it. */
export function Projector({ tournament }: { tournament: Tournament }): JSX.Element {
  const { code, phase, format, heats, settings, standings, teams, isPaused } = tournament;
  useTitle(titleOf(tournament));
  // The broadcast runs behind, so once it is on, it stays to show the end.
  const [showsBroadcast, showBroadcast] = useState(false);
  if (!showsBroadcast && needsBroadcast(tournament)) showBroadcast(true);
  const { value: stream } = useLoaded(
    async () => showsBroadcast && reloadIfOutdated(import("../../broadcast/stream.tsx")),
    [showsBroadcast],
  );
  if (stream) return <stream.Stream code={code} hasSound />;
  if (format === "challenge") return <ProjectedHomework tournament={tournament} />;
  if (isPaused) return <PauseScreen />;
  if (phase === "running" && (heats > 0 || format !== "rounds")) return <Racing tournament={tournament} />;

  const table = (
    <>
      <TeamPointsList teams={teams} />
      <EntrantList tournament={tournament} entrants={standings.slice(0, MAX_ROWS - teams.length)} />
    </>
  );
  if (phase === "over") {
    return (
      <main class={`${projectorStyles.projected} ${styles.final}`} data-projected>
        <section class="stack">
          <h1>
            <bdi>{titleOf(tournament)}</bdi>
          </h1>
          <Winners tournament={tournament} />
        </section>
        <section class="stack">
          <h2>{stageText(tournament)}</h2>
          {table}
        </section>
      </main>
    );
  }

  const arrivals = standings.toSorted((a, b) => b.entrant - a.entrant);
  return (
    <main class={projectorStyles.projected} data-projected>
      <Poster tournament={tournament} />
      <section class="stack">
        <h2>
          <bdi>{phase === "waiting" ? titleOf(tournament) : stageText(tournament)}</bdi>
        </h2>
        <p class="quiet">{[countText(tournament), ...describeSettings(settings!)].join(" · ")}</p>
        {phase === "waiting" && tournament.class ? (
          <Attendance pupils={standings} isProjected />
        ) : phase === "waiting" ? (
          <ul
            class={`chips ${styles.arrivals}`}
            aria-label={t("tournament.entrants")}
            data-crowded={arrivals.length > MAX_ARRIVALS / 2}
          >
            {arrivals.slice(0, MAX_ARRIVALS).map((each) => (
              <li key={each.entrant} style={{ color: colourOf(each) }}>
                <RacerName entrant={each} />
              </li>
            ))}
            {arrivals.length > MAX_ARRIVALS && <li>+{arrivals.length - MAX_ARRIVALS}</li>}
          </ul>
        ) : (
          table
        )}
      </section>
    </main>
  );
}

function Poster({ tournament: { code, settings, class: forClass } }: { tournament: Tournament }): JSX.Element {
  if (forClass) return <CardPoster code={code} />;
  return <JoinPoster code={code} isLocked={settings!.locked} isClosed={settings!.seats === "closed"} prefix="t" />;
}

/** The teacher's browser knows every mark. The wall names nobody, unless there is a ranking. */
function ProjectedHomework({ tournament }: { tournament: Tournament }): JSX.Element {
  const { phase, isUnranked, standings, teams } = tournament;
  return (
    <main class={projectorStyles.projected} data-projected>
      {phase === "over" ? (
        <section class="stack">
          <h1>{t("kind.homework")}</h1>
          {!isUnranked && <Winners tournament={tournament} />}
        </section>
      ) : (
        <Poster tournament={tournament} />
      )}
      <section class="stack">
        <h2>
          <bdi>{titleOf(tournament)}</bdi>
        </h2>
        <h2 class="highlight">{dueStatus(tournament)}</h2>
        <p class="quiet">{describeHomework(tournament)}</p>
        {!isUnranked && phase !== "waiting" && (
          <>
            <TeamPointsList teams={teams} />
            <EntrantList tournament={tournament} entrants={standings.slice(0, MAX_ROWS - 1 - teams.length)} />
          </>
        )}
      </section>
    </main>
  );
}

/** A knockout's final fills the screen. With a delay, only the broadcast has anything to show a stranger's screen. */
function needsBroadcast({ phase, format, settings, bracket, role, me, class: forClass }: Tournament): boolean {
  if (phase !== "running" || format === "challenge" || forClass) return false;
  const isFinal = bracket?.at(-1)?.[0]?.sides.every((side) => side !== null) ?? false;
  return isFinal || (settings!.delay > 0 && (!role || me !== undefined));
}

function Racing({ tournament }: { tournament: Tournament }): JSX.Element {
  const { code, format, settings, standings, teams } = tournament;
  const [view, setView] = useState<LiveRace>();
  const runners = runnersOf(tournament);
  useLeadAnnouncements(format === "rounds" ? runners : []);

  if (format === "rounds" && runners.length === 0) {
    return (
      <main class={`${countdownStyles.countdown} ${countdownStyles.paused}`}>
        <h1>{stageText(tournament)}</h1>
        <p class={`highlight ${standingsStyles.winner}`}>{t("race.getReady")}</p>
      </main>
    );
  }
  return (
    <main class={screenStyles.screen} data-screen="watch" data-projected>
      <div class="top-bar">
        {!settings!.locked && !tournament.class && format !== "knockout" && <RoomCode code={code} />}
        <h1 class={`grow ${styles.stage}`}>{stageText(tournament)}</h1>
        {view && <MusicAndClock view={view} showsClock={format !== "arena"} />}
        <MuteButton />
      </div>
      <div class={`stack ${screenStyles.side}`}>
        {format === "rounds" && <Track runners={runners} />}
        {format === "knockout" && (
          <>
            <h2 class="visually-hidden">{t("tournament.bracket")}</h2>
            <Bracket {...tournament} />
          </>
        )}
        {format === "arena" && (
          <>
            <TeamPointsList teams={teams} />
            <EntrantList tournament={tournament} entrants={standings.slice(0, MAX_ROWS - teams.length)} />
          </>
        )}
      </div>
      <LiveBoards tournament={tournament} onRace={setView} />
    </main>
  );
}

/** The music and the clock of the race that is being shown. */
function MusicAndClock({ view, showsClock }: { view: LiveRace; showsClock: boolean }): JSX.Element | null {
  const race = useRace(view);
  useMusic(view, !race.ended);
  return showsClock ? <RaceClock view={view} race={race} /> : null;
}

function useLeadAnnouncements([first, second]: Runner[]): void {
  const leader = first?.place && second && first.place !== second.place ? first : undefined;
  const announced = useRef("");
  const text = leader ? t(leader.isDone ? "race.finished" : "race.leads", { name: nameOf(leader) }) : "";
  function announceLead(): void {
    if (!text || text === announced.current) return;
    toast((announced.current = text), "crown");
    playSound("lead");
  }
  useTimeout(announceLead, LEAD_ANNOUNCE_DELAY, [text]);
}
