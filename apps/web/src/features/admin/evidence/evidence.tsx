import { Playback } from "@tilerace/client";
import { GAMES, type Game } from "@tilerace/engine";
import type { AdminPlayerRaces, RaceSummary, Replay } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../../../platform/guest.ts";
import { sizeText } from "../../../platform/language/formats.ts";
import { Button } from "../../../ui/button.tsx";
import { Problem } from "../../../ui/notice.tsx";
import { RacerName } from "../../../ui/racer-name.tsx";
import { WhenLoaded } from "../../../ui/site-page.tsx";
import { failureText } from "../../../ui/toasts.tsx";
import { useLoaded, type Loaded } from "../../../ui/use-loaded.ts";
import { ActionButton, BanButton, useFound } from "../actions.tsx";
import { evidenceLink, type Subject } from "../links.ts";
import { named, when } from "../words.ts";
import { GapChart } from "./gap-chart.tsx";
import { loadReplay, useMeasured } from "./measure.ts";
import { ReplayPlayer } from "./replay-player.tsx";
import { Comparison, entryOf, EntryTable, type Entry } from "./tables.tsx";
import styles from "./evidence.module.css";

/** One player in one race. Given only a race, it takes the best-placed player, and given only a player, their latest race. */
export default function EvidenceScreen(asked: Subject): JSX.Element {
  const [settled, settle] = useState(asked);
  const race = useFound(settled.race, (id) => api().call("GET admin/races/:id", { id }));
  const player = useFound(settled.player, (id) => api().call("GET admin/players/:id", { id }));
  const subject = {
    race: settled.race ?? player.value?.found?.races[0]?.id,
    player: settled.player ?? (race.value?.found && bestPlacedPlayerIn(race.value.found)),
  };
  // The choice is kept, so that the page does not jump when the player races again.
  useEffect(() => settle(subject), [subject.race, subject.player]);
  const saved = race.value?.found?.id;
  const replay = useLoaded(async () => (saved ? loadReplay(saved) : undefined), [saved]);

  const isReady = race.value?.id === subject.race && player.value?.id === subject.player;
  const isLoading = saved && !replay.value && !replay.error;
  const loaded = { value: (isReady && !isLoading) || undefined, error: race.error ?? player.error };
  return (
    <WhenLoaded loaded={loaded}>
      {() => <Case subject={subject} race={race.value?.found} player={player.value?.found} replay={replay} />}
    </WhenLoaded>
  );
}

function bestPlacedPlayerIn({ racers }: RaceSummary): string | undefined {
  return racers.toSorted((a, b) => a.place - b.place).find(({ player, ghost }) => player && !ghost)?.player;
}

/** A ghost carries its player's id too. */
function seatIn({ racers }: RaceSummary, player: string | undefined): number | undefined {
  const seat = racers.findIndex((racer) => player !== undefined && racer.player === player && !racer.ghost);
  return seat < 0 ? undefined : seat;
}

const titleOf = (game: Game): string => game[0]!.toUpperCase() + game.slice(1);

function describe({ game, size, mode, kind }: RaceSummary): string {
  return [titleOf(game), sizeText(size), mode !== "race" && mode, kind].filter(Boolean).join(" · ");
}

function VoidTag({ race }: { race: RaceSummary }): JSX.Element | null {
  return race.isVoid ? <span class="tag">void</span> : null;
}

interface CaseProps {
  subject: Subject;
  race?: RaceSummary;
  player?: AdminPlayerRaces;
  replay: Loaded<Replay | undefined>;
}

function Case({ subject, race, player, replay }: CaseProps): JSX.Element {
  const playback = useMemo(() => race && replay.value && new Playback(replay.value), [!race, replay.value]);
  useEffect(() => () => playback?.pause(), [playback]);
  const history = player?.races ?? [];
  const measured = useMeasured([...new Set([race ?? [], history].flat().map(({ id }) => id))], replay.value);

  const seat = race && seatIn(race, player?.id);
  const racers = race?.racers.map((_, each) => entryOf(race, each, measured)) ?? [];
  const own = history.map((each) => entryOf(each, seatIn(each, player!.id)!, measured));
  const run = seat === undefined ? undefined : racers[seat]!.run;
  const isPerson = ({ racer }: Entry): boolean => !racer.bot && !racer.isBotAccount;

  return (
    <>
      <Heading subject={subject} race={race} player={player} />
      <p class="panel" role="note">
        <b>These figures are hints, with no measured accuracy.</b> They have never been tested on real cheats or real
        players. A quick person can look like a script, a script can be made to look like a person, and a bad connection
        can bunch moves together. Watch the replay before you decide.
      </p>
      {race && replay.error !== undefined && <Problem>{failureText(replay.error)}</Problem>}
      {playback && (
        <div class={styles.sideBySide}>
          <ReplayPlayer playback={playback} seat={seat} />
          {run && (
            <section class="panel stack" aria-label="Evidence">
              {run.moves.length > 1 && <GapChart evidence={run} playback={playback} />}
              <Comparison
                run={run}
                rivals={racers.filter(
                  (entry) => entry.seat !== seat && isPerson(entry) && entry.racer.player !== player!.id,
                )}
                otherRaces={own.filter((entry) => entry.race.id !== race!.id && entry.race.game === race!.game)}
              />
              <p class="quiet small">A figure is left out where there are too few moves for it.</p>
            </section>
          )}
        </div>
      )}
      {race && (
        <EntryTable
          title="Everyone in this race"
          entries={racers.toSorted((a, b) => a.racer.place - b.racer.place)}
          isCurrent={(entry) => entry.seat === seat}
          headOf={({ racer }) =>
            racer.player && !racer.ghost ? (
              <a href={evidenceLink({ race: race.id, player: racer.player })}>
                <RacerName entrant={racer} />
              </a>
            ) : (
              <RacerName entrant={racer} />
            )
          }
        />
      )}
      {GAMES.filter((game) => own.some((entry) => entry.race.game === game)).map((game) => (
        <EntryTable
          key={game}
          title={`Their latest ${titleOf(game)} races`}
          entries={own.filter((entry) => entry.race.game === game)}
          isCurrent={(entry) => entry.race.id === race?.id}
          headOf={(entry) => (
            <>
              <a href={evidenceLink({ race: entry.race.id, player: player!.id })}>{when(entry.race.endedAt)}</a>{" "}
              <VoidTag race={entry.race} />
              <small class="quiet">{describe(entry.race)}</small>
            </>
          )}
        />
      ))}
    </>
  );
}

/** Who and what the page is about, what is missing, and what the operator can do. */
function Heading({ subject, race, player }: Omit<CaseProps, "replay">): JSX.Element {
  const name = player && named(player.name);
  const report = player?.reports.find((each) => each.subject === subject.race);
  const otherReports = player?.reports.filter((each) => each !== report) ?? [];
  // A reported race can be voided even after its replay has been deleted.
  const canVoid = race ? !race.isVoid : report !== undefined;
  const notes = [
    subject.race && !race && "There is no such race. Its link may be cut short, or its replay has been deleted.",
    subject.player && !player && "There is no such player. They may have deleted their data.",
    player && !subject.race && "They have no saved race.",
    player && race && seatIn(race, player.id) === undefined && "They were not in this race.",
  ];
  return (
    <section class="panel stack">
      <div class="row wrap">
        <h2>
          {player ? (
            <a href={`player/${player.id}`}>
              <bdi>{name}</bdi>
            </a>
          ) : (
            "No player"
          )}
        </h2>
        {player?.isBanned && <span class="tag">banned</span>}
        {player?.isBotAccount && <span class="tag">declared bot</span>}
        {race && (
          <span class="quiet">
            {describe(race)} · {when(race.endedAt)} <VoidTag race={race} />
          </span>
        )}
      </div>
      {notes.filter(Boolean).map((note) => (
        <p key={note}>{note}</p>
      ))}
      {otherReports.length > 0 && (
        <p class="row wrap small">
          Open reports of their other races:
          {otherReports.map(({ id, subject: other, at }) => (
            <a key={id} href={evidenceLink({ race: other, player: player!.id })}>
              sent {when(at)}
            </a>
          ))}
        </p>
      )}
      <div class="row wrap">
        {canVoid && (
          <ActionButton
            action={{ type: "void-race", target: subject.race! }}
            label="Void this race"
            subject={race ? when(race.endedAt) : subject.race!}
          >
            It counts for nothing, for everyone in it, and their ratings and records are put right. Its reports are
            closed. This cannot be undone.
          </ActionButton>
        )}
        {player && (
          <>
            <ActionButton
              action={{ type: "void-player", target: player.id }}
              label="Void all their races"
              subject={name!}
            >
              Every race that they were in counts for nothing, and their rivals' ratings and records are put right. This
              cannot be undone, and it does not ban them.
            </ActionButton>
            <BanButton player={player} />
          </>
        )}
        {report && (
          <ActionButton action={{ type: "close-report", target: report.id }} label="Close the report" subject={name!}>
            The report is deleted for good. The race and the player stay as they are.
          </ActionButton>
        )}
        <span class="grow" />
        <Button small label="All reports" href="admin?tab=Reports" />
      </div>
    </section>
  );
}
