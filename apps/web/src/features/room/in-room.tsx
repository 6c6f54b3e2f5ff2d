import type { Player } from "@tilerace/client";
import type { ClientMessage } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { address, navigate } from "../../platform/address.ts";
import { Notice } from "../../ui/notice.tsx";
import { t } from "../../platform/language/index.ts";
import { AwaitingRival } from "./awaiting-rival.tsx";
import { Lobby } from "./lobby.tsx";
import { ProjectedLobby } from "../../room/projected-lobby.tsx";
import { RoomPhaseScreen } from "../../room/phase-screen.tsx";
import type { Room } from "../../room/use-room.ts";

interface InRoomProps {
  code: string;
  /** "projector", if the page is not here to race. */
  view: string | undefined;
  player: Player;
  room: Room | undefined;
}

export function InRoom({ code, view, player, room }: InRoomProps): JSX.Element {
  const isProjected = view === "projector";
  useAskedOnArrival(room);
  // Rooms and tournaments share one set of codes, and one field to type them into.
  const isTournament = player.status === "is-tournament";
  useEffect(
    () => (isTournament ? navigate(`t/${code}${view ? "/projector" : ""}`, "replaceState") : undefined),
    [isTournament],
  );
  if (isTournament) return <Notice emoji="bolt" title={t("room.joining")} />;

  const lobbyOf = (shown: Room): JSX.Element => {
    if (shown.kind === "duel") return <AwaitingRival code={code} />;
    if (shown.kind === "homework") return <Notice emoji="books" title={t("kind.homework")} text={t("board.loading")} />;
    if (shown.kind !== "friends")
      return <Notice emoji="bolt" title={t(`kind.${shown.kind}`)} text={t("room.starting")} />;
    return isProjected ? <ProjectedLobby room={shown} /> : <Lobby room={shown} />;
  };
  return <RoomPhaseScreen player={player} room={room} isProjected={isProjected} lobbyOf={lobbyOf} />;
}

/** Messages that a query parameter sends on arrival, so that one press races a bot or hosts a class. */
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
