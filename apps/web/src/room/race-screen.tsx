import type { LiveRace } from "@tilerace/client";
import { isDone, MODES, standingsOf, type Millis, type Race, type Standing } from "@tilerace/engine";
import { RECONNECT_WAIT } from "@tilerace/protocol";
import { Flag, Settings } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Mark } from "../games/marks.ts";
import { racerColour } from "../ui/colours.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { reloadIfOutdated } from "../platform/release.ts";
import { toast } from "../ui/toasts.tsx";
import { HomeLink } from "../ui/top-bar.tsx";
import { useAfterSkippable } from "../ui/use-time.ts";
import { t } from "../platform/language/index.ts";
import { namesOf } from "../race/dropped-racers.tsx";
import { PlayScreen } from "../race/play-screen.tsx";
import { PreferencesDialog } from "../race/preferences.tsx";
import { placeToShow, resultText } from "../race/place.tsx";
import { useMusic } from "../race/use-music.ts";
import { useRace, type SeatProps } from "../race/use-race.ts";
import { SpectatorScreen } from "../race/spectator-screen.tsx";
import { address } from "../platform/address.ts";
import { leftRace } from "../platform/lobby.ts";
import { hasRivalConceded } from "../race/concession.ts";
import { TugOfWar } from "../race/tug-of-war.tsx";
import { Results } from "./results/results.tsx";
import { Audience } from "../race/audience.tsx";
import { EmoteButton } from "./emotes.tsx";
import { HostBar, HostButton } from "./host-panel.tsx";
import type { Room } from "./use-room.ts";
import { RoomCode } from "./room-code.tsx";
import styles from "../race/screen.module.css";

/** Long enough to see the last tiles go or the picture come together, and for a rival's lag to be credited. */
const RESULTS_DELAY: Millis = 2000;
/** A larger race is probably in one classroom, where only the projector should play music. */
const MAX_RACERS_WITH_MUSIC = 8;

interface RaceScreenProps {
  room: Room;
  view: LiveRace;
  isProjected: boolean;
  /** Where the results lead back to. */
  lobby: JSX.Element;
}

/** One race in a room: playing it, then watching the rest of it, then its results. */
export function RaceScreen({ room, view, isProjected, lobby }: RaceScreenProps): JSX.Element {
  const race = useRace(view);
  const { seat } = view;
  const hasPlayed = useAfterSkippable(seat !== undefined && isDone(race.racers[seat]!), RESULTS_DELAY);
  const hasEnded = useAfterSkippable(race.ended, RESULTS_DELAY);
  const isOver = hasEnded || (hasPlayed && race.ended);
  const [isDismissed, setDismissed] = useState(false);
  const rivalMarks = useRivalSelections(room, view);
  const lostPoints = useLostPoints(room);
  useMusic(view, !race.ended && (isProjected || race.racers.length <= MAX_RACERS_WITH_MUSIC));

  const isDuel = seat === undefined && race.racers.length === 2;
  const { value: duel, error } = useLoaded(async () => isDuel && reloadIfOutdated(import("./duel-screen.tsx")), []);
  if (error) throw error;

  // With a delay, whoever has a seat for the next race cannot wait for the end of this one.
  const isDueInLobby = seat === undefined && room.me?.role === "racer" && room.phase === "waiting" && !race.ended;
  if ((isOver && isDismissed) || isDueInLobby) return lobby;
  if (isOver) return <Results {...{ room, view, isProjected, lostPoints }} onBack={() => setDismissed(true)} />;
  // In homework there is nobody else to watch.
  if (seat !== undefined && (!hasPlayed || room.kind === "homework")) {
    return <Racing room={room} view={view} race={race} seat={seat} rivalMarks={rivalMarks} />;
  }

  const own = standingsOf(race).find((standing) => standing.seat === seat);
  const status = own ? ownResult(view, race, own) : room.me?.role === "racer" && t("race.nextIsYours");
  const awaiting = awaitingText(view);
  if (isDuel && !duel) return <Notice emoji="bolt" title={t("board.loading")} />;
  const Watching = duel ? duel.DuelScreen : SpectatorScreen;
  return (
    <Watching
      room={room}
      view={view}
      race={race}
      isProjected={isProjected}
      marksOf={() => (rivalMarks.length > 0 ? rivalMarks : undefined)}
      start={
        isProjected ? (
          room.kind === "friends" &&
          !room.settings.locked &&
          room.settings.seats === "open" && <RoomCode code={room.code} />
        ) : (
          <HomeLink />
        )
      }
      end={
        !isProjected && (
          <>
            {!duel && <Audience count={room.spectators} />}
            <HostButton room={room} />
            <EmoteButton room={room} />
          </>
        )
      }
      footer={
        <>
          {status && (
            <p class={styles.statusLine} data-offline={room.player.status === "offline"}>
              {status}
            </p>
          )}
          {awaiting && (
            <p class={styles.statusLine} role="status">
              {awaiting}
            </p>
          )}
          {seat === undefined && <HostBar room={room} />}
        </>
      }
    />
  );
}

function ownResult(view: LiveRace, race: Race, own: Standing): string {
  const place = placeToShow(view, race, own);
  const figure = resultText(view, race, own);
  return place === undefined ? figure : t("race.yourResult", { place, figure });
}

function awaitingText(view: LiveRace): string | false {
  const others = view.race.ended ? [] : view.awaited.filter((seat) => seat !== view.seat);
  return (
    others.length > 0 && t("connection.awaiting", { names: namesOf(view, others), seconds: RECONNECT_WAIT / 1000 })
  );
}

interface RacingProps extends SeatProps {
  view: LiveRace;
  room: Room;
  rivalMarks: Mark[];
}

function Racing({ room, view, race, seat, rivalMarks }: RacingProps): JSX.Element {
  const [dialog, open] = useState<"give-up" | "preferences">();
  const close = (): void => open(undefined);
  const { sharesBoard } = MODES[race.setup.rules.mode];
  const cover =
    room.player.status === "offline" ? !isDone(race.racers[seat]!) && t("race.heldForYou") : awaitingText(view);

  function giveUp(): void {
    view.act({ type: "give-up" });
    close();
  }

  const isHomework = room.kind === "homework";
  const hasWon = hasRivalConceded(view, race);
  useLeftRaceReminder(room, view);
  return (
    <>
      <PlayScreen
        view={view}
        race={race}
        seat={seat}
        rivalMarks={rivalMarks}
        standings={race.racers.length === 2 ? <TugOfWar view={view} race={race} seat={seat} /> : undefined}
        onSelect={(tile = 0) => sharesBoard && room.send({ type: "select", tile })}
        cover={cover && <p class="stack cover">{cover}</p>}
        start={<IconButton icon={Flag} label={t("race.giveUp")} onClick={() => open("give-up")} />}
        end={
          <>
            <Audience count={room.spectators} />
            <HostButton room={room} />
            <IconButton icon={Settings} label={t("settings.preferences")} onClick={() => open("preferences")} />
            {!isHomework && <EmoteButton room={room} />}
          </>
        }
      />
      {dialog === "give-up" && (
        <Dialog
          title={t(hasWon ? "duel.endAsk" : isHomework ? "homework.giveUpAsk" : "race.giveUpAsk")}
          onClose={close}
        >
          <p>{t(hasWon ? "duel.endText" : `race.giveUpText.${view.card.isRated ? "quick" : room.kind}`)}</p>
          <Button primary label={t("race.keepPlaying")} onClick={close} />
          <Button label={t("race.giveUpYes")} onClick={giveUp} />
        </Dialog>
      )}
      {dialog === "preferences" && <PreferencesDialog game={race.setup.game} onClose={close} />}
    </>
  );
}

/** Back leaves a race without asking. A rated one goes on, so the next screen offers the way to return. */
function useLeftRaceReminder({ code }: Room, view: LiveRace): void {
  useLayoutEffect(() => {
    const { path } = address.peek();
    leftRace.value = undefined;
    return () => {
      const isOn = !view.race.ended && !isDone(view.race.racers[view.seat!]!);
      // An outage takes this screen away too.
      const hasLeft = address.peek().path !== path;
      if (view.card.isRated && isOn && hasLeft) leftRace.value = { code, at: Date.now() };
    };
  }, [view]);
}

/** Shows a toast when the server takes points back, and totals them for the results. */
function useLostPoints({ player, kind }: Room): number {
  const [total, setTotal] = useState(0);
  useLayoutEffect(
    () =>
      player.events.on("rescored", (lost) => {
        if (kind !== "homework") toast(t("race.rescored", { count: lost }));
        setTotal((before) => before + lost);
      }),
    [],
  );
  return total;
}

/** The tiles that the other racers on a shared board are holding. */
function useRivalSelections({ player }: Room, view: LiveRace): Mark[] {
  const [held, setHeld] = useState<Record<number, number>>({});
  useEffect(
    () =>
      player.events.on(
        "selected",
        (seat, tile) => seat !== view.seat && setHeld((before) => ({ ...before, [seat]: tile })),
      ),
    [],
  );
  return useMemo(
    () =>
      Object.entries(held).map(([seat, tile]) => ({
        tile,
        kind: "rival",
        colour: racerColour(view.card.entrants[Number(seat)]!.colour),
      })),
    [held],
  );
}
