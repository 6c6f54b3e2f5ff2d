import { guessRoomCode, type ClientMessage } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { kitOf } from "../../boards/kits.ts";
import { address } from "../../browser/address.ts";
import { keepAwake } from "../../browser/wake-lock.ts";
import { Notice } from "../../controls/notice.tsx";
import { t } from "../../language/index.ts";
import type { ScreenProps } from "../../routes.ts";
import { warmUp } from "../race/use-scene.ts";
import { Countdown } from "./countdown.tsx";
import { Lobby } from "./lobby.tsx";
import { ProjectedLobby } from "./projected-lobby.tsx";
import { RaceScreen } from "./race-screen.tsx";
import { Refused } from "./refused.tsx";
import { useRoom, type Room } from "./use-room.ts";
import "../../styles/room.css";
import "../../styles/countdown.css";
import "../../styles/results.css";
import "../../styles/projector.css";
import "../../styles/party.css";
import "../../styles/phone-room.css";

export function RoomScreen({ parts: [typed = "", way] }: ScreenProps): JSX.Element {
  const code = guessRoomCode(typed);
  return code ? <InRoom code={code} way={way?.toLowerCase()} /> : <Refused reason="bad-code" />;
}

function InRoom({ code, way }: { code: string; way: string | undefined }): JSX.Element {
  const { player, room } = useRoom(code, way !== undefined);
  const { status, countdown, race } = player;
  const isProjected = way === "projector";
  useAskedOnArrival(room);

  const isRaceOn = room !== undefined && (room.phase !== "waiting" || room.party?.secondsLeft !== undefined);
  useEffect(() => (isRaceOn ? keepAwake() : undefined), [isRaceOn]);

  const kit = room && kitOf(room.settings.game);
  const next = room && (countdown?.card ?? { id: code, board: room.settings.board, entrants: [] });
  useEffect(() => next && warmUp(kit!, next), [kit, next && kit!.artKey(next)]);

  if (status !== "connecting" && status !== "online" && status !== "offline" && status !== "left")
    return <Refused reason={status} room={room} />;
  if (!room) {
    return status === "offline" ? (
      <Notice title={t("notice.offline")} text={t("notice.reconnecting")} />
    ) : (
      <Notice emoji="bolt" title={t("room.joining")} />
    );
  }

  const ownLobby = isProjected ? <ProjectedLobby room={room} /> : <Lobby room={room} />;
  const lobby =
    room.kind === "friends" ? (
      ownLobby
    ) : (
      <Notice emoji="bolt" title={t(`kind.${room.kind}`)} text={t("room.starting")} />
    );
  return (
    <>
      {countdown ? (
        <Countdown room={room} countdown={countdown} />
      ) : race ? (
        <RaceScreen key={race.card.id} room={room} view={race} isProjected={isProjected} lobby={lobby} />
      ) : (
        lobby
      )}
      {status === "offline" && (
        <p role="alert" class="offline">
          {t("notice.reconnecting")}
        </p>
      )}
    </>
  );
}

/** What a button that opens a room can ask for, so that one press is enough: to race a bot, or to host a class. */
const ON_ARRIVAL: Record<string, ClientMessage> = {
  ready: { type: "ready", ready: true },
  lead: { type: "role", role: "spectator" },
};

function useAskedOnArrival(room: Room | undefined): void {
  const asked = room?.me && Object.keys(ON_ARRIVAL).find((name) => address.value.query.has(name));
  useEffect(() => {
    if (!asked) return;
    room.send(ON_ARRIVAL[asked]!);
    history.replaceState(null, "", location.pathname);
  }, [asked]);
}
