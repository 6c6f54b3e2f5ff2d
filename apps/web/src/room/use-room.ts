import { dialRoom, loadColyseus, Player } from "@tilerace/client";
import type { ChatLine, ClientMessage, MemberView, RoomView } from "@tilerace/protocol";
import type { JSX } from "preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { api, followRoom, guest } from "../platform/guest.ts";
import { loadNewRelease, reloadIfOutdated, RELEASE } from "../platform/release.ts";
import { tabStorage } from "../platform/storage.ts";
import { toast } from "../ui/toasts.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { t } from "../platform/language/index.ts";
import { useListener } from "../ui/use-listener.ts";

/** The room's state for this player. It is a new object after each change, so that screens render again. */
export interface Room extends RoomView {
  code: string;
  player: Player;
  me: MemberView | undefined;
  isHost: boolean;
  chat: ChatLine[];
  send: (message: ClientMessage) => void;
  /** Resolves to whether the server carried it out. A refusal is shown as a toast. */
  request: (message: ClientMessage) => Promise<boolean>;
  /** Set when the room is a heat, shown inside its tournament's page. */
  tournament?: {
    onBack: () => void;
    /** Its result is ranked with those of other rooms. */
    isOneOfHeats: boolean;
    /** Its title, if it is for a class. */
    lesson?: string;
    /** Set only for the tournament's owner and co-hosts. */
    controls?: JSX.Element;
    panel?: JSX.Element;
  };
}

/** Connects the client's `Player` to a room while mounted. Unmounting keeps the seat, as a reload does. */
export function useRoom(
  code: string,
  watch: boolean,
  canAskName?: boolean,
): { player: Player; room: Room | undefined } {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [player] = useState(
    // The tab's own storage outlives a reload, and keeps two players in one browser apart.
    () =>
      new Player(
        dialRoom(api(), code, () => ({ name: guest().name, avatar: guest().avatar, watch, canAskName })),
        { storage: tabStorage, release: RELEASE },
      ),
  );

  useLayoutEffect(() => {
    const stops = [
      followRoom(player),
      player.events.on("changed", redraw),
      player.events.on("refused", (reason, ofAction) => {
        // On a shared board, someone else got there first.
        const wasBeaten = ofAction && (reason === "no-tile" || reason === "no-path");
        toast(wasBeaten ? t("race.beaten") : t(`refusal.${reason}`));
      }),
      player.events.on("undelivered", () => toast(t("connection.undelivered"))),
      player.events.on("missedEnd", () => toast(t("connection.missedEnd"))),
      player.events.on("stopped", () => toast(t("hosting.stopped"))),
      player.events.on("emoted", ({ name, emote }) => toast(name, emote)),
    ];
    return () => {
      for (const stop of stops) stop();
      player.disconnect();
    };
  }, []);

  // A tab that was frozen reads its messages late, so it asks the server for the time when it wakes.
  useListener(document, ["visibilitychange", "resume"], () => player.send({ type: "nudge" }));

  const { room, me, isHost, chat } = player;
  const isDueToReload = player.status === "other-version" || (player.isOutdated && room?.phase === "waiting");
  useLayoutEffect(() => (isDueToReload ? loadNewRelease() : undefined), [isDueToReload]);

  // Throw if the socket library fails to load, or `Player` would take it for an outage and retry for ever.
  const { error } = useLoaded(() => reloadIfOutdated(loadColyseus()), []);
  if (error) throw error;

  const send: Room["send"] = (message) => player.send(message);
  const request: Room["request"] = (message) =>
    player.request(message).then(
      () => true,
      () => false,
    );
  return { player, room: room && { ...room, code, player, me, isHost, chat, send, request } };
}
