import type { LiveRace } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Emoji } from "../../ui/emoji.tsx";
import { Notice } from "../../ui/notice.tsx";
import { toast } from "../../ui/toasts.tsx";
import { t } from "../../platform/language/index.ts";
import { RacerName } from "../../ui/racer-name.tsx";
import { isRefusal, RoomPhaseScreen } from "../../room/phase-screen.tsx";
import { describeSettings } from "../../room/describe-settings.ts";
import { useRoom, type Room } from "../../room/use-room.ts";
import { OwnerBar, OwnerPanel } from "./owner.tsx";
import { titleOf } from "./status-text.ts";
import type { Tournament } from "./use-tournament.ts";
import { useTimeout } from "../../ui/use-time.ts";
import countdownStyles from "../../room/countdown.module.css";
import tournamentStyles from "./tournament.module.css";

/** How long the finished board and the podium are shown before returning to the tournament. */
const RESULTS_DURATION: Millis = 6000;

interface HeatProps {
  tournament: Tournament;
  code: string;
  /** Called with the race, if it ended. */
  onOver: (race?: LiveRace) => void;
}

/** One of a tournament's rooms, from its lobby to its results. */
export function Heat({ tournament, code, onOver }: HeatProps): JSX.Element {
  const { player, room } = useRoom(code, false);
  const { status, race } = player;
  const hasEnded = race?.race.ended === true;
  // A second tab has the seat now, and this one must not take it back.
  const isOut = isRefusal(status) && status !== "replaced" && status !== "banned";

  useEffect(() => {
    if (status === "no-show") toast(t("tournament.walkover"));
    if (status === "closed") toast(t(tournament.format === "challenge" ? "homework.stopped" : "hosting.stopped"));
    if (isOut) onOver();
  }, [isOut]);
  useTimeout(() => onOver(race), hasEnded && RESULTS_DURATION);

  const isOneOfHeats = tournament.format === "rounds" && tournament.entrants > (race?.card.entrants.length ?? 0);
  const lesson = tournament.class && titleOf(tournament);
  const inCharge = tournament.role &&
    tournament.format !== "challenge" && {
      controls: <OwnerBar tournament={tournament} />,
      panel: <OwnerPanel tournament={tournament} />,
    };
  if (isOut) return <main class={countdownStyles.countdown} />;
  return (
    <RoomPhaseScreen
      player={player}
      room={room && { ...room, tournament: { onBack: () => onOver(race), isOneOfHeats, lesson, ...inCharge } }}
      isProjected={false}
      lobbyOf={(shown) => <HeatLobby room={shown} />}
    />
  );
}

function HeatLobby({ room }: { room: Room }): JSX.Element {
  if (room.kind === "homework") return <Notice emoji="books" title={t("race.getReady")} text={t("board.loading")} />;
  const racers = room.members.filter(({ role }) => role === "racer");
  return (
    <main class={`${countdownStyles.countdown} ${tournamentStyles.gathering}`}>
      <Emoji name="start" />
      <h1>{t("race.getReady")}</h1>
      <p role="status">{t("room.starting")}</p>
      <p class="quiet">{describeSettings(room.settings).join(" · ")}</p>
      <ul class="chips">
        {racers.map((racer) => (
          <li key={racer.id} class={racer.connected ? undefined : "quiet"}>
            <RacerName entrant={racer} isMe={racer.id === room.me?.id} />
            {!racer.connected && <small>{t("room.isAway")}</small>}
          </li>
        ))}
      </ul>
      {room.tournament?.controls}
    </main>
  );
}
