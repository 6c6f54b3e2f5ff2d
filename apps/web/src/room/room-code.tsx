import type { JSX } from "preact";
import styles from "./room-code.module.css";

export function RoomCode({ code }: { code: string }): JSX.Element {
  return (
    <b class={`code ${styles.roomCode}`} translate={false}>
      {code}
    </b>
  );
}
