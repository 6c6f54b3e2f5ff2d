import type { JSX } from "preact";

export function RoomCode({ code }: { code: string }): JSX.Element {
  return (
    <b class="code room-code" translate={false}>
      {code}
    </b>
  );
}
