import type { ComponentChildren, JSX } from "preact";
import { HomeLink, TopBar } from "../ui/top-bar.tsx";
import { t } from "../platform/language/index.ts";
import type { Room } from "./use-room.ts";
import styles from "./room-page.module.css";

interface RoomPageProps {
  room: Room;
  layout: "lobby" | "results";
  children: ComponentChildren;
}

export function RoomPage({ room, layout, children }: RoomPageProps): JSX.Element {
  return (
    <>
      <TopBar>
        <HomeLink onLeave={() => room.player.leave()} />
        <h1 class={`code ${styles.title}`}>
          <span class={styles.word}>{t("room.title", { code: "" })}</span>
          {room.code}
        </h1>
      </TopBar>
      <main class={`page ${styles.roomPage}`} data-room={layout} data-hosting={room.isHost}>
        {children}
      </main>
    </>
  );
}
