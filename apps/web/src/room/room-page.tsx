import type { ComponentChildren, JSX } from "preact";
import { HomeLink, TopBar } from "../ui/top-bar.tsx";
import { t } from "../platform/language/index.ts";
import type { Room } from "./use-room.ts";

export function RoomPage({
  room,
  name,
  children,
}: {
  room: Room;
  name: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <>
      <TopBar>
        <HomeLink onLeave={() => room.player.leave()} />
        <h1 class="with-code">
          <span class="room-word">{t("room.title", { code: "" })}</span>
          {room.code}
        </h1>
      </TopBar>
      <main class={`page room-page ${name}`} data-hosting={room.isHost}>
        {children}
      </main>
    </>
  );
}
