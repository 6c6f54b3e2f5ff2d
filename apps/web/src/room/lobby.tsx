import type { JSX } from "preact";
import { isNarrow } from "../platform/media.ts";
import { useTitle } from "../ui/use-title.ts";
import { t } from "../language/index.ts";
import { Chat } from "./chat.tsx";
import { Invitation, InvitationStrip } from "./invitation.tsx";
import { Members } from "./members.tsx";
import { DeletedDeck } from "./next-up.tsx";
import { RaceSettings } from "./race-settings.tsx";
import { ReadyButton } from "./ready-button.tsx";
import { SeriesScore } from "./tally.tsx";
import type { Room } from "./use-room.ts";
import { RoomPage } from "./room-page.tsx";

/** On a phone it is one screen: who is here, what is next, and Ready. */
export function Lobby({ room }: { room: Room }): JSX.Element {
  useTitle(t("room.title", { code: room.code }));
  return (
    <RoomPage room={room} name="lobby">
      <div class="stack">
        {isNarrow.value ? <InvitationStrip room={room} /> : <Invitation room={room} />}
        <Chat room={room} />
      </div>
      <div class="stack">
        <SeriesScore room={room} />
        <Members room={room} />
        <ReadyButton room={room} label={t("room.ready")} />
      </div>
      <div class="stack">
        <DeletedDeck room={room} />
        <RaceSettings room={room} />
      </div>
    </RoomPage>
  );
}
